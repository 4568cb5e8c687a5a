//! A game's own screen, lent the current heat as if it were a round of its own.

use super::{
    programme::{Happening, Listed, call_with},
    rules::{Action, Pentathlon, Phase, Refusal},
};
use crate::{
    games::{Context, Game, Nesting, Play, Seat, Status, View, ViewOf},
    input::{Input, Inputs},
    raster::Canvas,
    ui::{Feedback, Hint},
};

/// The methods of [`Game`] that the Pentathlon passes on. Each needs the heat that it was made for to be the current one.
pub trait Arena {
    fn control(&mut self, input: &Input, play: &mut Play<Pentathlon>);
    fn autoplay(&mut self, play: &mut Play<Pentathlon>);
    fn resumed(&mut self, play: &mut Play<Pentathlon>);
    fn cue(&mut self, happening: &Happening, view: &View<Pentathlon>, feedback: &mut Feedback);
    fn animate(&mut self, view: &View<Pentathlon>, feedback: &mut Feedback);
    fn draw(&self, view: &View<Pentathlon>, canvas: &mut Canvas);
    fn draw_miniature(&self, view: &View<Pentathlon>, canvas: &mut Canvas);
    fn hints(&self, view: &View<Pentathlon>) -> Vec<Hint>;
    fn status(&self, view: &View<Pentathlon>) -> Status;
}

pub fn of(pentathlon: &Pentathlon) -> Box<dyn Arena> {
    call_with!(&pentathlon.heat().position, host())
}

fn host<R: Listed>(rules: &R) -> Box<dyn Arena> {
    Box::new(Hosted::<R> { game: R::Game::new(rules), memory: Default::default() })
}

struct Hosted<R: Listed> {
    game: R::Game,
    /// A newcomer's, since an event is the same for everyone.
    memory: <R::Game as Game>::Memory,
}

fn rules_of<R: Listed>(pentathlon: &Pentathlon) -> &R {
    R::in_position(&pentathlon.heat().position).expect("each heat gets an arena of its own game")
}

/// The game sees one player, in its first seat. The others stay, nameless, since any of them may want reduced motion.
fn context_for<'a>(pentathlon: &Pentathlon, outer: &Context<'a>) -> Context<'a> {
    let (own, mut seats) = (outer.seat(pentathlon.seat()), outer.seats);
    seats.swap(0, pentathlon.seat());
    for (index, seat) in seats.iter_mut().enumerate() {
        *seat = seat.map(|seat| Seat { name: seat.name.filter(|_| index == 0), series_wins: None, ..seat });
    }
    let plain = Context::new(own.settings, own.bindings, outer.device, outer.audience);
    let pads = [outer.pads[pentathlon.seat()]; _];
    // The legend shows the controls of whoever is at the console, who in a party may not be the one playing.
    let legend = outer.legend.filter(|_| seats.iter().flatten().count() <= 1);
    let is_stopped = pentathlon.phase() == Phase::Finished;
    Context { seats, pads, legend, is_stopped, has_clipboard: false, has_free_help: false, ..plain }
}

fn view_for<'a, R: Listed>(outer: &View<'a, Pentathlon>, memory: &'a <R::Game as Game>::Memory) -> ViewOf<'a, R::Game> {
    View { rules: rules_of(outer.rules), memory, mode: &R::EVENT.card.mode, context: context_for(outer.rules, outer) }
}

impl<R: Listed> Hosted<R> {
    fn play(&mut self, outer: &mut Play<Pentathlon>, work: impl FnOnce(&mut R::Game, &mut Play<R>)) {
        let nesting = Nesting {
            rules: rules_of::<R>,
            action: |action| Action::Play(R::into_move(action)),
            refusal: |refusal| if let Refusal::ByGame(objection) = refusal { R::in_objection(objection) } else { None },
        };
        outer.within(nesting, context_for(outer.rules(), &outer.context), |play| work(&mut self.game, play));
    }
}

impl<R: Listed> Arena for Hosted<R> {
    fn control(&mut self, input: &Input, play: &mut Play<Pentathlon>) {
        let mut inputs = Inputs::default();
        inputs[0] = input.clone();
        self.play(play, |game, play| game.control(&inputs, play));
    }

    fn autoplay(&mut self, play: &mut Play<Pentathlon>) {
        self.play(play, R::Game::autoplay);
    }

    fn resumed(&mut self, play: &mut Play<Pentathlon>) {
        self.play(play, R::Game::resumed);
    }

    fn cue(&mut self, happening: &Happening, view: &View<Pentathlon>, feedback: &mut Feedback) {
        let Some(event) = R::in_happening(happening) else { return };
        feedback
            .for_seat(view.rules.seat(), |feedback| self.game.cue(event, &view_for::<R>(view, &self.memory), feedback));
    }

    fn animate(&mut self, view: &View<Pentathlon>, feedback: &mut Feedback) {
        feedback
            .for_seat(view.rules.seat(), |feedback| self.game.animate(&view_for::<R>(view, &self.memory), feedback));
    }

    fn draw(&self, view: &View<Pentathlon>, canvas: &mut Canvas) {
        self.game.draw(&view_for::<R>(view, &self.memory), canvas);
    }

    fn draw_miniature(&self, view: &View<Pentathlon>, canvas: &mut Canvas) {
        self.game.draw_miniature(&view_for::<R>(view, &self.memory), canvas);
    }

    fn hints(&self, view: &View<Pentathlon>) -> Vec<Hint> {
        self.game.hints(&view_for::<R>(view, &self.memory))
    }

    fn status(&self, view: &View<Pentathlon>) -> Status {
        self.game.status(&view_for::<R>(view, &self.memory))
    }
}
