//! The join screen: its input, and all that it shows but the cards.

use super::{
    card::{self, SeatCard},
    focus::{self, Focus, Row},
    layout::{self, FOOTER},
    seating::Seating,
};
use crate::{
    arcade::{
        navigation::{Layer, Reply, RoundRequest, Screen},
        screens::{
            countdown,
            shared::{BACK_HINT, SELECT_HINT, draw_credit_line},
        },
        seats::{Claim, CountIn, Wish},
        world::World,
    },
    games::{Info, SEAT_COLOURS},
    input::{Command, Device, MAX_SEATS, Pointer, SPLIT_KEYBOARD, Signal, Source, menu},
    raster::{Canvas, Point, Ramp, Rect, Sheet, palette::*, sheet},
    text::seats as text,
    ui::{
        Feedback, Hint, STAGE,
        theme::{self, BODY, HEADING, Look},
        touch,
    },
};

static VERSUS: Sheet = sheet!("console/versus.png");

pub struct JoinScreen {
    info: &'static Info,
    /// Whether Back has a menu to go to. If not, it pauses.
    came_from_menu: bool,
    /// The pad that chose the match.
    host: Option<Source>,
    focus: Focus,
    age: u32,
    /// The age at which each card last changed.
    changed_at: [Option<u32>; MAX_SEATS],
    /// The ticks of countdown so far, while the match is about to start unasked.
    counted: Option<u32>,
    count_in: CountIn,
}

impl JoinScreen {
    pub fn new(info: &'static Info, came_from_menu: bool, host: Option<Source>) -> Self {
        Self {
            info,
            came_from_menu,
            host,
            focus: Focus::default(),
            age: 0,
            changed_at: [None; MAX_SEATS],
            counted: None,
            count_in: CountIn::NotBegun,
        }
    }

    /// A press on a controller that has no seat.
    fn join(&self, source: Source, command: Command, seating: &mut Seating) {
        let wish = match command {
            menu::LEFT if seating.has_sides() => Wish::Leftmost,
            menu::RIGHT if seating.has_sides() => Wish::Rightmost,
            _ => Wish::Any { host: self.host },
        };
        let own = seating.seat_to_rejoin(source).filter(|_| matches!(wish, Wish::Any { .. }));
        if let Some(seat) = own.or_else(|| seating.seats.seat_for(source, wish)) {
            seating.offer_last_holder(seat, source);
            seating.sit(seat, source);
        }
    }

    fn press(&mut self, source: Source, command: Command, seating: &mut Seating) -> Reply {
        let is_seated = seating.seats.seat_of(source).is_some();
        let row = self.focus.of(source, seating);
        match (command, seating.undecided(source)) {
            (SPLIT_KEYBOARD, _) => {
                seating.seats.vacancy(0).into_iter().for_each(|seat| seating.seats.split_keyboard(seat))
            }
            (menu::BACK, _) if !is_seated => return self.leave(source, seating),
            _ if !is_seated => self.join(source, command, seating),
            (menu::UP | menu::DOWN, _) => {
                let has_moved = self.focus.step(source, if command == menu::UP { -1 } else { 1 }, seating);
                return if has_moved { Reply::Beep("move") } else { Reply::Nothing };
            }
            (menu::LEFT, _) => row.into_iter().for_each(|row| focus::change(row, -1, seating)),
            (menu::RIGHT, _) => row.into_iter().for_each(|row| focus::change(row, 1, seating)),
            // The focus stays, for as long as there is another seat to take.
            (menu::CONFIRM, _) if row == Some(Row::Share) => seating.share(source),
            (menu::CONFIRM | menu::BACK | menu::PAUSE, undecided) => {
                self.focus.send_home(source);
                match (command, undecided) {
                    (menu::BACK, _) if row == Some(Row::Share) => return Reply::Beep("move"),
                    (menu::BACK, _) => seating.stand_up(source),
                    (_, Some(seat)) => seating.get_ready(seat),
                    (menu::CONFIRM, None) => seating.start(),
                    // Where play is paid for, Start starts.
                    (_, None) if seating.seats.can_start() && seating.world.pricing().takes_coins() => seating.start(),
                    (_, None) => return Reply::Beep("pause").then(Reply::Round(RoundRequest::Pause)),
                }
            }
            _ => {}
        }
        Reply::Nothing
    }

    /// A pad with no seat cannot send away those who have one.
    fn leave(&self, source: Source, seating: &Seating) -> Reply {
        let is_anyone_seated = seating.seats.all().iter().any(|seat| seat.claim.source().is_some());
        if is_anyone_seated && source.is_stick() {
            Reply::Nothing
        } else if self.came_from_menu && !seating.has_begun() {
            Reply::Beep("back").then(Reply::LeaveRound)
        } else {
            Reply::Beep("pause").then(Reply::Round(RoundRequest::Pause))
        }
    }

    /// Sounds and animates what has changed, hands the seats over, and closes if the match can start.
    fn settle(&mut self, mut seating: Seating, world: &World, feedback: &mut Feedback) -> Reply {
        seating.seats.move_bot_to_free_seat();
        let pairs = world.seats.all().iter().zip(seating.seats.all()).enumerate();
        let changes = Vec::from_iter(pairs.filter(|(_, (before, after))| before != after));
        // A bot that makes way, or steps in, is not what was asked for.
        let asked =
            changes.iter().min_by_key(|(_, (before, after))| before.claim.source().or(after.claim.source()).is_none());
        let mut sound = asked.map(|(_, (before, after))| match (before.claim.source(), after.claim.source()) {
            (Some(_), None) => "back",
            (_, Some(_)) if before.claim != after.claim => "confirm",
            _ => "adjust",
        });
        if let Some(refusal) = seating.refusal().filter(|_| sound.is_some()) {
            return Reply::refuse(refusal);
        }
        changes.iter().for_each(|&(seat, _)| self.changed_at[seat] = Some(self.age));
        // With the last seat taken there is nobody left to wait for, but a newcomer has yet to see their handicap.
        if sound == Some("confirm") && seating.seats.vacancies() == 0 {
            let is_new = |claim| matches!(claim, Claim::Taken(source) if world.seats.seat_of(source).is_none());
            if !changes.iter().any(|(_, (_, after))| is_new(after.claim)) {
                seating.start();
            } else if seating.seats.seating().starts_unasked && seating.seats.can_start() {
                self.counted = Some(0);
                if world.round_status().is_some_and(|status| status.counts_itself_in) {
                    self.count_in = CountIn::Running;
                }
            }
        }
        let is_full = !seating.seats.are_being_filled();
        if is_full {
            sound = Some("confirm");
            seating.seats.count_in = self.count_in;
        }
        let Some(sound) = sound else { return Reply::Nothing };
        feedback.beep(sound);
        if is_full { Reply::Close } else { Reply::Nothing }.then(Reply::Round(RoundRequest::Seat(seating.seats)))
    }

    /// Starts the match once the countdown is over. A game that counts itself in keeps the last beat, for a look at its field.
    fn count_down(&mut self, world: &World, feedback: &mut Feedback) -> Reply {
        if !world.seats.can_start() {
            self.hold();
        }
        let Some(counted) = self.counted.map(|counted| counted + 1) else { return Reply::Nothing };
        self.counted = Some(counted);
        let (length, beat) = match self.count_in {
            CountIn::Running => (countdown::TICKS - countdown::BEAT, Reply::Round(RoundRequest::CountIn)),
            _ if counted % countdown::BEAT == 0 && counted < countdown::TICKS => {
                (countdown::TICKS, Reply::Beep("count"))
            }
            _ => (countdown::TICKS, Reply::Nothing),
        };
        if counted < length {
            return beat;
        }
        let mut seating = Seating::of(world);
        seating.start();
        beat.then(self.settle(seating, world, feedback))
    }

    /// Scripts and eager players press anything during a countdown, so only Pause and the offer to wait stop it.
    fn answer_while_counting(&mut self, signal: &Signal) -> Reply {
        match *signal {
            Signal::Pointer(Pointer::Down(point)) if touch::reaches(FOOTER, point) => {
                self.hold();
                Reply::Beep("move")
            }
            _ if signal.pressed() == Some(menu::PAUSE) => Reply::Beep("pause").then(Reply::Round(RoundRequest::Pause)),
            _ => Reply::Nothing,
        }
    }

    /// Stops any countdown.
    fn hold(&mut self) {
        if self.count_in == CountIn::Running {
            self.count_in = CountIn::Stopped;
        }
        self.counted = None;
    }

    /// Each controller's row is marked in the colour of its seat.
    fn draw_focus_and_buttons(&self, seating: &Seating, canvas: &mut Canvas) {
        let (seats, mut is_on_share) = (&seating.seats, false);
        let cards = layout::cards(seats.all().len());
        for source in seats.all().iter().rev().filter_map(|seat| seat.claim.source()) {
            let colours = SEAT_COLOURS[seats.seat_of(source).unwrap_or(0)];
            match self.focus.of(source, seating) {
                Some(Row::Who(seat)) => mark(cards[seat].name_row(), colours, canvas),
                Some(Row::Handicap(seat)) => mark(cards[seat].handicap, colours, canvas),
                Some(Row::Share) => is_on_share = true,
                None => {}
            }
        }
        for (button, area) in buttons(seating) {
            let (label, is_focused) = match button {
                Button::Start => (text::START, !is_on_share),
                Button::Share => (text::SHARE, is_on_share),
            };
            theme::button(canvas, area, &label, Look::focused_if(is_focused), self.info.accent);
        }
    }
}

fn mark(row: Rect, colours: Ramp, canvas: &mut Canvas) {
    canvas.outline(row, colours.base);
    theme::focus(canvas, row, colours);
}

#[derive(Clone, Copy)]
enum Button {
    Start,
    Share,
}

fn buttons(seating: &Seating) -> Vec<(Button, Rect)> {
    let offered = [seating.seats.can_start().then_some(Button::Start), seating.can_share().then_some(Button::Share)];
    let offered = Vec::from_iter(offered.into_iter().flatten());
    offered.iter().copied().zip(layout::buttons(offered.len().max(1))).collect()
}

fn click(point: Point, seating: &mut Seating) {
    match buttons(seating).into_iter().find(|&(_, area)| touch::reaches(area, point)) {
        Some((Button::Start, _)) => return seating.start(),
        Some((Button::Share, _)) => {
            let seated = seating.seats.all().iter().find_map(|seat| seat.claim.source());
            return seating.share(seated.unwrap_or(Source::Pointer));
        }
        None => {}
    }
    let mut cards = layout::cards(seating.seats.all().len()).into_iter().enumerate();
    let Some((seat, card)) = cards.find(|(_, card)| card.area.contains(point)) else { return };
    let rows =
        [(card.handicap, Row::Handicap(seat)), (card.arrows[0], Row::Who(seat)), (card.arrows[1], Row::Who(seat))];
    match rows.into_iter().find(|&(area, row)| touch::reaches(area, point) && focus::can_change(row, seating)) {
        Some((_, row)) => focus::change(row, if point.x < card.area.center().x { -1 } else { 1 }, seating),
        None if seating.seats.is_vacant(seat) => seating.sit_by_click(seat),
        None => seating.get_ready(seat),
    }
}

impl Screen for JoinScreen {
    /// Scripts know a match that is waiting for its players by this name.
    fn name(&self) -> &'static str {
        "play"
    }

    fn uses_start(&self) -> bool {
        true
    }

    fn layer(&self) -> Layer {
        Layer::Round
    }

    fn game(&self, _: &World) -> Option<&'static Info> {
        Some(self.info)
    }

    /// Any of the game's own controls joins too.
    fn commands(&self, world: &World) -> Vec<Command> {
        if self.counted.is_some() {
            return vec![menu::PAUSE];
        }
        let split = Seating::of(world).can_split_keyboard().then_some(SPLIT_KEYBOARD);
        menu::ALL.iter().copied().chain(split).chain(self.info.commands.iter().copied()).collect()
    }

    fn handle_from(&mut self, source: Source, signal: &Signal, world: &World, feedback: &mut Feedback) -> Reply {
        if self.counted.is_some() {
            return self.answer_while_counting(signal);
        }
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
    fn tick(&mut self, world: &World, feedback: &mut Feedback) -> Reply {
        self.age = self.age.saturating_add(1);
        if world.seats.are_being_filled() { self.count_down(world, feedback) } else { Reply::Close }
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
        match seating.called() {
            Some(seat) => {
                let title = text::SeatTitle { number: seat + 1 }.text();
                let name = world.data.player(world.seats.all()[seat].person).map_or(&*title, |player| player.name());
                canvas.text(&text::Call { name }.text(), layout::MODE, heading.color(SEAT_COLOURS[seat].light));
            }
            None => canvas.text(&round.session.mode().title, layout::MODE, heading),
        }
        let cards = layout::cards(world.seats.all().len());
        if let Some(counted) = self.counted {
            countdown::draw(countdown::TICKS - counted, layout::VERSUS, self.info.accent, canvas);
        } else if cards.len() == 2 {
            canvas.sprite_centered(VERSUS.whole(), layout::VERSUS);
        }
        for (seat, place) in cards.into_iter().enumerate() {
            let since_change = self.changed_at[seat].map(|age| self.age - age);
            card::draw(&SeatCard { seat, place, age: self.age, since_change }, &seating, world, canvas);
        }
        if self.counted.is_some() {
            return card::draw_offer_to_wait(FOOTER, &seating, world, canvas);
        }
        self.draw_focus_and_buttons(&seating, canvas);
        if seating.has_begun() && !seating.can_share() {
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
        if self.counted.is_some() {
            return vec![Hint::new(&[menu::PAUSE], menu::PAUSE.label)];
        }
        let seating = Seating::of(world);
        let source = seating.speaker(world.devices.last_used());
        if seating.seats.seat_of(source).is_none() {
            // A cabinet's sticks have their own sides.
            let has_choice = seating.has_sides()
                && seating.seats.vacancies() > 1
                && matches!(world.devices.in_hand(), Device::Keyboard | Device::Pad);
            let side = has_choice.then_some(Hint::new(&[menu::LEFT, menu::RIGHT], text::HINT_SIDE));
            return [Hint::new(&[menu::CONFIRM], text::HINT_JOIN)].into_iter().chain(side).chain([BACK_HINT]).collect();
        }
        let row = self.focus.of(source, &seating);
        let change = match row {
            Some(Row::Share) => return vec![SELECT_HINT, BACK_HINT],
            Some(Row::Who(seat)) if seating.seats.is_vacant(seat) => Some(text::HINT_BOT),
            Some(Row::Who(_)) => Some(text::HINT_CHOOSE),
            Some(Row::Handicap(_)) => Some(text::HINT_HANDICAP),
            None => None,
        };
        let others = Vec::from_iter(focus::rows(source, &seating).into_iter().filter(|&other| Some(other) != row));
        let more = match others[..] {
            _ if world.devices.last_used() == Source::Pointer => None,
            [] => None,
            [Row::Handicap(_)] if !matches!(row, Some(Row::Handicap(_))) => {
                Some(Hint::new(&[menu::UP], text::HINT_HANDICAP))
            }
            [Row::Share] => Some(Hint::new(&[menu::DOWN], text::HINT_SHARE)),
            _ => Some(Hint::new(&[menu::UP, menu::DOWN], text::HINT_MORE)),
        };
        let confirm = seating.undecided(source).map(|_| text::HINT_READY);
        let confirm = confirm.or(seating.seats.can_start().then_some(text::HINT_START));
        let hints = [
            change.map(|label| Hint::new(&[menu::LEFT, menu::RIGHT], label)),
            confirm.map(|label| Hint::new(&[menu::CONFIRM], label)),
            more,
            Some(Hint::new(&[menu::BACK], text::HINT_STAND_UP)),
        ];
        hints.into_iter().flatten().collect()
    }
}
