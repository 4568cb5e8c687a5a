//! The join screen: its input, and all that it shows but the cards.

use super::{
    card::{self, SeatCard},
    layout::{self, FOOTER},
    seating::Seating,
};
use crate::{
    arcade::{
        navigation::{Layer, Reply, RoundRequest, Screen},
        screens::shared::{BACK_HINT, SELECT_HINT, draw_credit_line},
        seats::{Claim, Wish},
        world::World,
    },
    games::Info,
    input::{Command, Device, MAX_SEATS, Pointer, SPLIT_KEYBOARD, Signal, Source, menu},
    raster::{Canvas, Point, Sheet, palette::*, sheet},
    text::seats as text,
    ui::{
        Feedback, Hint, STAGE,
        theme::{self, BODY, HEADING, Look},
    },
};

static VERSUS: Sheet = sheet!("console/versus.png");

pub struct JoinScreen {
    info: &'static Info,
    /// Whether Back has a menu to go to. If not, it pauses.
    came_from_menu: bool,
    /// The pad that chose the match.
    host: Option<Source>,
    /// The controller that has moved down to the button for sharing it.
    sharer: Option<Source>,
    age: u32,
    /// The age at which each card last changed.
    changed_at: [Option<u32>; MAX_SEATS],
}

impl JoinScreen {
    pub fn new(info: &'static Info, came_from_menu: bool, host: Option<Source>) -> Self {
        Self { info, came_from_menu, host, sharer: None, age: 0, changed_at: [None; MAX_SEATS] }
    }

    /// A press on a controller that has no seat.
    fn join(&self, source: Source, command: Command, seating: &mut Seating) {
        let wish = match command {
            menu::LEFT => Wish::Leftmost,
            menu::RIGHT => Wish::Rightmost,
            _ => Wish::Any { host: self.host },
        };
        if let Some(seat) = seating.seats.seat_for(source, wish) {
            seating.sit(seat, source);
        }
    }

    fn press(&mut self, source: Source, command: Command, seating: &mut Seating) -> Reply {
        let is_seated = seating.seats.seat_of(source).is_some();
        let is_on_button = self.sharer.take_if(|&mut sharer| sharer == source).is_some();
        match (command, seating.undecided(source)) {
            (SPLIT_KEYBOARD, _) => {
                seating.seats.vacancy(0).into_iter().for_each(|seat| seating.seats.split_keyboard(seat))
            }
            (menu::BACK, _) if !is_seated => return self.leave(source, seating),
            _ if !is_seated => self.join(source, command, seating),
            (menu::CONFIRM, _) if is_on_button => seating.share(source),
            (menu::BACK | menu::UP, _) if is_on_button => return Reply::Beep("move"),
            (menu::DOWN, _) if seating.can_share() => {
                self.sharer = Some(source);
                return Reply::Beep("move");
            }
            (menu::BACK, _) => seating.stand_up(source),
            (menu::LEFT, Some(seat)) => seating.choose(seat, -1),
            (menu::RIGHT, Some(seat)) => seating.choose(seat, 1),
            (menu::CONFIRM | menu::PAUSE, Some(seat)) => seating.get_ready(seat),
            (menu::PAUSE, None) => return Reply::Beep("pause").then(Reply::Round(RoundRequest::Pause)),
            _ => {}
        }
        Reply::Nothing
    }

    /// A pad with no seat cannot send away those who have one.
    fn leave(&self, source: Source, seating: &Seating) -> Reply {
        let is_anyone_seated = seating.seats.all().iter().any(|seat| seat.claim.source().is_some());
        if is_anyone_seated && matches!(source, Source::Pad(_) | Source::Panel(_)) {
            Reply::Nothing
        } else if self.came_from_menu && !seating.has_begun() {
            Reply::Beep("back").then(Reply::LeaveRound)
        } else {
            Reply::Beep("pause").then(Reply::Round(RoundRequest::Pause))
        }
    }

    /// Sounds and animates what has changed, hands the seats over, and closes if they are full.
    fn settle(&mut self, seating: Seating, world: &World, feedback: &mut Feedback) -> Reply {
        let pairs = world.seats.all().iter().zip(seating.seats.all()).enumerate();
        let mut sound = None;
        for (seat, (before, after)) in pairs.filter(|(_, (before, after))| before != after) {
            self.changed_at[seat] = Some(self.age);
            sound = sound.or(Some(match after.claim {
                claim if claim == before.claim => "adjust",
                Claim::Open | Claim::Unplugged(_) => "back",
                Claim::Choosing(_) | Claim::Taken(_) => "confirm",
            }));
        }
        let Some(sound) = sound else { return Reply::Nothing };
        feedback.beep(sound);
        let next = if seating.seats.are_being_filled() { Reply::Nothing } else { Reply::Close };
        Reply::Round(RoundRequest::Seat(seating.seats)).then(next)
    }
}

fn click(point: Point, seating: &mut Seating) {
    if FOOTER.contains(point) && seating.can_share() {
        let seated = seating.seats.all().iter().find_map(|seat| seat.claim.source());
        return seating.share(seated.unwrap_or(Source::Pointer));
    }
    let mut cards = layout::cards(seating.seats.all().len()).into_iter().enumerate();
    let Some((seat, card)) = cards.find(|(_, card)| card.area.contains(point)) else { return };
    let arrow = card.arrows.iter().zip([-1, 1]).find(|(arrow, _)| arrow.contains(point));
    match (seating.seats.all()[seat].claim, arrow.filter(|_| seating.candidates(seat).len() > 1)) {
        (Claim::Open | Claim::Unplugged(_), _) => seating.sit_by_click(seat),
        (Claim::Choosing(_), Some((_, step))) => seating.choose(seat, step),
        (Claim::Choosing(_), None) => seating.get_ready(seat),
        (Claim::Taken(_), _) => {}
    }
}

impl Screen for JoinScreen {
    /// Scripts know a match that is waiting for its players by this name.
    fn name(&self) -> &'static str {
        "play"
    }

    fn layer(&self) -> Layer {
        Layer::Round
    }

    fn game(&self, _: &World) -> Option<&'static Info> {
        Some(self.info)
    }

    /// Any of the game's own controls joins too.
    fn commands(&self, world: &World) -> Vec<Command> {
        let split = Seating::of(world).can_split_keyboard().then_some(SPLIT_KEYBOARD);
        menu::ALL.iter().copied().chain(split).chain(self.info.commands.iter().copied()).collect()
    }

    fn handle_from(&mut self, source: Source, signal: &Signal, world: &World, feedback: &mut Feedback) -> Reply {
        let mut seating = Seating::of(world);
        let mut reply = Reply::Nothing;
        if let &Signal::Pointer(Pointer::Down(point)) = signal {
            click(point, &mut seating);
        } else if let Some(command) = signal.pressed() {
            reply = self.press(seating.speaker(source), command, &mut seating);
        }
        self.settle(seating, world, feedback).then(reply)
    }

    /// The last seat may be filled by a pad that comes back.
    fn tick(&mut self, world: &World, _: &mut Feedback) -> Reply {
        self.age = self.age.saturating_add(1);
        self.sharer.take_if(|&mut sharer| world.seats.seat_of(sharer).is_none() || world.seats.vacancy(0).is_none());
        if world.seats.are_being_filled() { Reply::Nothing } else { Reply::Close }
    }

    fn is_still(&self, _: &World) -> bool {
        false
    }

    fn draw(&self, world: &World, canvas: &mut Canvas) {
        let (Some(round), seating) = (world.round(), Seating::of(world)) else { return };
        self.draw_covered(world, canvas);
        canvas.halve(STAGE);
        canvas.sprite_centered(self.info.logo.whole(), layout::LOGO);
        let heading = HEADING.color(self.info.accent.light).centered().outline(VOID);
        canvas.text(&round.session.mode().title, layout::MODE, heading);
        let cards = layout::cards(world.seats.all().len());
        if cards.len() == 2 {
            canvas.sprite_centered(VERSUS.whole(), layout::VERSUS);
        }
        for (seat, place) in cards.into_iter().enumerate() {
            let since_change = self.changed_at[seat].map(|age| self.age - age);
            card::draw(&SeatCard { seat, place, age: self.age, since_change }, &seating, world, canvas);
        }
        if seating.can_share() {
            theme::button(canvas, FOOTER, &text::SHARE, Look::focused_if(self.sharer.is_some()), self.info.accent);
        } else if seating.has_begun() {
            canvas.label(&text::SAME_PLAYERS, FOOTER, BODY.centered().outline(VOID));
        }
    }

    fn draw_covered(&self, _: &World, canvas: &mut Canvas) {
        theme::scenery(canvas, self.info.backdrop, STAGE);
    }

    fn draw_in_bar(&self, world: &World, canvas: &mut Canvas) {
        draw_credit_line(world, canvas);
    }

    /// They are for the controller that was used last.
    fn hints(&self, world: &World) -> Vec<Hint> {
        let seating = Seating::of(world);
        let source = seating.speaker(world.devices.last_used());
        if seating.seats.seat_of(source).is_none() {
            // A cabinet's sticks have their own sides.
            let has_choice =
                seating.seats.vacancies() > 1 && matches!(world.devices.in_hand(), Device::Keyboard | Device::Pad);
            let side = has_choice.then_some(Hint::new(&[menu::LEFT, menu::RIGHT], text::HINT_SIDE));
            return [Hint::new(&[menu::CONFIRM], text::HINT_JOIN)].into_iter().chain(side).chain([BACK_HINT]).collect();
        }
        if self.sharer == Some(source) {
            return vec![SELECT_HINT, BACK_HINT];
        }
        let undecided = seating.undecided(source);
        let has_choice = undecided.is_some_and(|seat| seating.candidates(seat).len() > 1);
        let hints = [
            has_choice.then_some(Hint::new(&[menu::LEFT, menu::RIGHT], text::HINT_CHOOSE)),
            undecided.map(|_| Hint::new(&[menu::CONFIRM], text::HINT_READY)),
            (seating.can_share() && world.devices.last_used() != Source::Pointer)
                .then_some(Hint::new(&[menu::DOWN], text::HINT_SHARE)),
            Some(Hint::new(&[menu::BACK], text::HINT_STAND_UP)),
        ];
        hints.into_iter().flatten().collect()
    }
}
