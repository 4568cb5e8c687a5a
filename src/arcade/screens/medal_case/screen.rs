//! Which game's shelves are on show, and which medal is chosen.

use super::{details, layout, shelves};
use crate::{
    arcade::{
        medals::{gifts::GIFTS, held_by, picture, total_of},
        navigation::{Layer, Reply, Screen},
        screens::{
            name_tag::one_of_several,
            room::draw_wall_and_floor,
            shared::{BACK_HINT, MOVE_HINT, cycle, is_back},
        },
        world::World,
    },
    games::Info,
    input::{Pointer, Signal, menu},
    raster::{Backdrop, Canvas, ease, palette::*},
    text::medals as text,
    ui::{
        Feedback, Hint, Picker, name,
        theme::{self, BODY},
    },
};

/// Ticks for which a medal hops when it is chosen.
const HOP: u32 = 14;

pub struct MedalCase {
    games: Vec<&'static Info>,
    shown: usize,
    /// Among that game's medals.
    picker: Picker,
    is_on_tabs: bool,
    /// Ticks since the medal was chosen.
    age: u32,
    room: Backdrop<()>,
}

impl MedalCase {
    /// It opens on the first medal that is still to earn.
    pub fn new(game: &Info, world: &World) -> Self {
        let games = Vec::from_iter(world.offered_games().iter().map(|game| game.info()));
        let (table, book) = (game.medals.table, &world.data.progress(game).medals);
        let first = table.iter().position(|medal| !book.has(medal));
        let shown = games.iter().position(|other| other.id == game.id).unwrap_or(0);
        Self {
            games,
            shown,
            picker: Picker { focus: first.unwrap_or(0) },
            is_on_tabs: false,
            age: 0,
            room: Backdrop::default(),
        }
    }

    fn game(&self) -> &'static Info {
        self.games[self.shown]
    }

    fn show(&mut self, game: usize, feedback: &mut Feedback) {
        feedback.beep("page");
        (self.shown, self.age) = (game, 0);
        self.picker.focus = self.picker.focus.min(self.game().medals.table.len() - 1);
    }

    fn steer(&mut self, signal: &Signal, feedback: &mut Feedback) {
        let places = layout::places(self.game().medals.table);
        let is_on_top_shelf = places.iter().all(|place| place.y >= places[self.picker.focus].y);
        match (signal, signal.stepped(), self.is_on_tabs) {
            (&Signal::Pointer(Pointer::Down(point) | Pointer::Moved(point)), ..) => {
                let tab = layout::tabs(self.games.len()).iter().position(|tab| tab.contains(point));
                if let (Some(tab), Signal::Pointer(Pointer::Down(_))) = (tab, signal) {
                    self.show(tab, feedback);
                }
                self.is_on_tabs &= !layout::CUPBOARD.contains(point);
                self.picker.handle(signal, &places, feedback);
            }
            (_, Some(menu::LEFT), true) => self.show(cycle(self.shown, -1, self.games.len()), feedback),
            (_, Some(menu::RIGHT), true) => self.show(cycle(self.shown, 1, self.games.len()), feedback),
            (_, Some(menu::UP), false) if is_on_top_shelf => self.move_to_tabs(true, feedback),
            (_, Some(menu::DOWN), true) => self.move_to_tabs(false, feedback),
            _ if signal.pressed() == Some(menu::CONFIRM) => self.show(cycle(self.shown, 1, self.games.len()), feedback),
            (.., true) => {}
            (.., false) => drop(self.picker.handle(signal, &places, feedback)),
        }
    }

    fn move_to_tabs(&mut self, is_on_tabs: bool, feedback: &mut Feedback) {
        feedback.beep("move");
        self.is_on_tabs = is_on_tabs;
    }

    fn draw_tabs(&self, world: &World, canvas: &mut Canvas) {
        for (index, (game, tab)) in self.games.iter().zip(layout::tabs(self.games.len())).enumerate() {
            let (held, is_shown) = (held_by(world.data.person(), game, &world.data), index == self.shown);
            canvas.fill_rounded(tab.inset(-1), VOID);
            canvas.fill_rounded(tab, if is_shown { game.accent.light } else { DUSK });
            canvas.fill_rounded(tab.inset(1), if is_shown { INDIGO } else { VOID });
            if is_shown && self.is_on_tabs {
                theme::focus(canvas, tab, game.accent);
            }
            let canvas = &mut canvas.within(tab);
            canvas.sprite(game.marquee.whole(), layout::MARQUEE.origin());
            if !is_shown {
                canvas.blend(layout::MARQUEE, VOID, 110);
            }
            canvas.sprite_centered(picture::small(held.iter().map(|medal| medal.metal).max()), layout::TAB_MEDAL);
            let count = text::Count { earned: held.len(), all: game.medals.table.len() }.text();
            canvas.label(&count, layout::TAB_COUNT, BODY.color(if is_shown { WHITE } else { MIST }));
        }
    }

    /// The medals of all the games, and what the next few will bring.
    fn draw_foot(&self, world: &World, canvas: &mut Canvas) {
        let earned = total_of(world.data.person(), &world.data);
        let total = text::Total { earned, all: self.games.iter().map(|game| game.medals.table.len()).sum::<usize>() };
        let owner = one_of_several(world).map(|player| name::fit(player.name(), layout::NAME_WIDTH, BODY));
        let next = match GIFTS.iter().find(|gift| gift.medals > earned) {
            Some(gift) => text::NextGift { count: gift.medals - earned, gift: gift.name }.text(),
            None => text::EVERY_GIFT.into(),
        };
        theme::well(canvas, layout::FOOT);
        let whose = Vec::from_iter(owner.into_iter().chain([total.text()])).join(" · ");
        canvas.label(&whose, layout::FOOT_TEXT, BODY.color(GOLD));
        canvas.label(&next, layout::FOOT_TEXT, BODY.right());
    }
}

impl Screen for MedalCase {
    fn name(&self) -> &'static str {
        "medals"
    }

    fn layer(&self) -> Layer {
        Layer::Full
    }

    fn has_blinds(&self) -> bool {
        true
    }

    fn handle(&mut self, signal: &Signal, _: &World, feedback: &mut Feedback) -> Reply {
        if is_back(signal, feedback) {
            return Reply::Close;
        }
        let chosen = self.picker.focus;
        self.steer(signal, feedback);
        if self.picker.focus != chosen {
            self.age = 0;
        }
        Reply::Nothing
    }

    fn tick(&mut self, _: &World, _: &mut Feedback) -> Reply {
        self.age = self.age.saturating_add(1);
        Reply::Nothing
    }

    fn is_still(&self, _: &World) -> bool {
        self.age > HOP
    }

    fn draw(&self, world: &World, canvas: &mut Canvas) {
        let (game, chosen) = (self.game(), self.picker.focus);
        let book = &world.data.progress(game).medals;
        self.room.draw((), canvas, |canvas| {
            draw_wall_and_floor(canvas);
            canvas.fill(layout::RAIL, NIGHT);
            shelves::draw_cupboard(canvas);
        });
        self.draw_tabs(world, canvas);
        let along = if world.is_calm() { 1.0 } else { ease::progress(self.age, HOP) };
        shelves::draw(game, book, world.today, (chosen, along), canvas);
        if !self.is_on_tabs {
            theme::focus(canvas, layout::places(game.medals.table)[chosen], GOLDS);
        }
        details::draw(&game.medals.table[chosen], game, book, canvas);
        self.draw_foot(world, canvas);
    }

    fn hints(&self, _: &World) -> Vec<Hint> {
        vec![MOVE_HINT, Hint::new(&[menu::CONFIRM], text::HINT_NEXT_GAME), BACK_HINT]
    }
}
