//! The players' cards, from which one is chosen, added or changed.

use super::{
    card::{self, CARD, Card, PENCIL},
    details,
    editor::Editor,
};
use crate::{
    arcade::{
        data::{MAX_PLAYERS, Person, Player},
        navigation::{PlayerRequest, Reply, Screen},
        screens::shared::{BACK_HINT, MOVE_HINT, SELECT_HINT, is_back},
        world::World,
    },
    input::{Button, Command, Device, Key, Pointer, Signal, menu},
    raster::{Burst, Canvas, Particles, Point, Rect, palette::*},
    text::{console, faces as text},
    ui::{
        Feedback, Hint, Picker,
        theme::{self, BODY},
    },
};

/// In the lobby it opens the cards, and on a card it changes that player.
pub const PLAYERS: Command = Command::new("players.open", text::PLAYERS, &[Key::Tab], &[Button::North]);

/// With three rows of three, which wrap round, every card is within two steps of every other.
const COLUMNS: usize = 3;
const GAP: i32 = 12;
const MIDDLE: Point = Point::new(320, 204);
const WELCOME: Burst = Burst { count: 50, life: 60, speed: 2.2, size: 3, ..Burst::CONFETTI };

pub struct Chooser {
    picker: Picker,
    /// How many players there were at the last tick.
    known: usize,
    confetti: Particles,
    is_lively: bool,
}

/// The players' cards, then a blank one if there is room for another.
fn places(world: &World) -> Vec<Rect> {
    let count = (world.data.players().len() + 1).min(MAX_PLAYERS);
    let (step_x, step_y) = (CARD.w + GAP, CARD.h + GAP);
    let grid =
        Rect::around(MIDDLE, count.min(COLUMNS) as i32 * step_x - GAP, count.div_ceil(COLUMNS) as i32 * step_y - GAP);
    let place =
        |index| CARD.offset(grid.x + (index % COLUMNS) as i32 * step_x, grid.y + (index / COLUMNS) as i32 * step_y);
    (0..count).map(place).collect()
}

fn playing_index(world: &World) -> usize {
    world.data.players().iter().position(|player| Person::Player(player.id) == world.data.person()).unwrap_or_default()
}

/// Somebody alone who has no name yet has only one thing to do.
fn change(player: &Player, world: &World) -> Reply {
    if world.data.players().len() == 1 && !player.is_named {
        Editor::introduce(player)
    } else {
        details::open(player.id)
    }
}

fn choose(player: &Player, world: &World) -> Reply {
    if world.data.players().len() == 1 {
        return change(player, world);
    }
    Reply::Close.then(Reply::Player(PlayerRequest::Choose(player.id)))
}

impl Chooser {
    /// It opens on the next player, so that taking turns needs no steering.
    pub fn open(world: &World) -> Reply {
        let known = world.data.players().len();
        let picker = Picker { focus: (playing_index(world) + 1) % known.max(1) };
        Reply::open(Self { picker, known, confetti: Particles::default(), is_lively: false })
    }

    fn answer(&mut self, signal: &Signal, world: &World, feedback: &mut Feedback) -> Option<Reply> {
        let (players, places) = (world.data.players(), places(world));
        if let Some(PLAYERS | menu::PAUSE) = signal.pressed() {
            return Some(change(players.get(self.picker.focus)?, world));
        }
        if let &Signal::Typed(digit) = signal {
            let player = players.get((digit.to_digit(10)? as usize).checked_sub(1)?)?;
            return Some(choose(player, world));
        }
        let index = self.picker.handle(signal, &places, feedback)?;
        let pencil = PENCIL.offset(places[index].x, places[index].y).inset(-4);
        Some(match (players.get(index), signal) {
            (None, _) => Editor::add(world),
            (Some(player), &Signal::Pointer(Pointer::Down(point))) if pencil.contains(point) => change(player, world),
            (Some(player), _) => choose(player, world),
        })
    }
}

impl Screen for Chooser {
    fn name(&self) -> &'static str {
        "players"
    }

    fn commands(&self, _: &World) -> Vec<Command> {
        [menu::ALL, &[PLAYERS]].concat()
    }

    fn handle(&mut self, signal: &Signal, world: &World, feedback: &mut Feedback) -> Reply {
        if is_back(signal, feedback) {
            return Reply::Close;
        }
        self.answer(signal, world, feedback).map_or(Reply::Nothing, |reply| Reply::Beep("confirm").then(reply))
    }

    fn uncovered(&mut self, world: &World) -> Reply {
        if world.data.players().len() != self.known {
            self.picker.focus = playing_index(world);
        }
        Reply::Nothing
    }

    fn tick(&mut self, world: &World, feedback: &mut Feedback) -> Reply {
        let count = world.data.players().len();
        if count > self.known {
            feedback.burst(&mut self.confetti, &WELCOME, places(world)[playing_index(world)]);
        }
        (self.known, self.is_lively) = (count, !self.confetti.is_empty());
        self.confetti.tick();
        Reply::Nothing
    }

    fn is_still(&self, _: &World) -> bool {
        !self.is_lively
    }

    fn draw(&self, world: &World, canvas: &mut Canvas) {
        let (players, places) = (world.data.players(), places(world));
        let (first, last) = (places[0], places[places.len() - 1]);
        let cards = Rect { w: 2 * (MIDDLE.x - first.x), h: last.bottom() - first.y, ..first };
        let title = if players.len() > 1 { text::WHO_IS_PLAYING } else { text::PLAYERS };
        theme::titled_dialog(
            canvas,
            Rect::new(cards.x - 18, cards.y - 27, cards.w + 36, cards.h + 61),
            &title,
            VIOLETS,
        );
        canvas.text(&text::EACH_HAS_THEIR_OWN, Point::new(MIDDLE.x, cards.bottom() + 11), BODY.color(MIST).centered());
        let shows_numbers = players.len() > 1 && world.devices.in_hand() == Device::Keyboard;
        for (index, place) in places.iter().enumerate() {
            let (canvas, is_focused) = (&mut canvas.shifted(place.x, place.y), index == self.picker.focus);
            let Some(player) = players.get(index) else {
                card::draw_blank(canvas, is_focused);
                continue;
            };
            let is_playing = players.len() > 1 && index == playing_index(world);
            Card { player, is_playing, is_focused, number: shows_numbers.then_some(index + 1) }.draw(canvas);
        }
        self.confetti.draw(canvas);
    }

    fn hints(&self, world: &World) -> Vec<Hint> {
        let players = world.data.players();
        let on_card = match (players.get(self.picker.focus), world.devices.in_hand()) {
            // A pointer has the pencils.
            (None, _) | (_, Device::Pointer) => vec![SELECT_HINT],
            _ if players.len() == 1 => vec![Hint::new(&[menu::CONFIRM], console::CHANGE)],
            (_, device) => {
                let change: &[Command] = if device == Device::Keyboard { &[PLAYERS] } else { &[menu::PAUSE] };
                vec![Hint::new(&[menu::CONFIRM], text::PLAY_AS), Hint::new(change, console::CHANGE)]
            }
        };
        [vec![MOVE_HINT], on_card, vec![BACK_HINT]].concat()
    }
}
