//! Attract mode: each game's title, demo, rules and scores, round and round.

use super::{help, records, room, venue};
use crate::{
    arcade::{
        cabinet::Presence,
        game_list::GameRef,
        navigation::{Layer, Reply, Screen},
        options::operator::DIM_AFTER,
        round::Demo,
        tunes::Programme,
        world::World,
    },
    games::{Info, Picture},
    input::Signal,
    raster::{Canvas, Color, Point, Rect, SCREEN, ease, palette::*},
    rules::TICKS_PER_SECOND,
    text::cabinet as text,
    ui::{
        BAR, Feedback, Hint, STAGE,
        theme::{self, BODY, CAPTION, HEADING},
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Act {
    Title,
    Demo,
    HowToPlay,
    Scores,
}

/// The acts of each game's show, and their seconds.
const SHOW: [(Act, u32); 4] = [(Act::Title, 4), (Act::Demo, 25), (Act::HowToPlay, 10), (Act::Scores, 6)];
/// How far the dimmed picture wanders, in pixels. Any further would cut off text at the edges.
const DRIFT: i32 = 6;
const TITLE: Rect = Rect::new(100, 100, 440, 204);
const TITLE_OVER_MESSAGE: Rect = Rect { y: 82, h: 184, ..TITLE };
/// How long a title stays for each line of the venue's message, and each bundle's price in the bar.
const READING: u32 = 3 * TICKS_PER_SECOND;

pub struct Attract {
    games: Vec<GameRef>,
    /// How many acts have been shown.
    turn: usize,
    act_age: u32,
    age: u32,
    demo: Demo,
}

impl Attract {
    pub fn new(world: &World) -> Self {
        let games = world.offered_games();
        Self { demo: Demo::new(games[0]), games, turn: 0, act_age: 0, age: 0 }
    }

    fn showing(&self) -> GameRef {
        self.games[self.turn / SHOW.len() % self.games.len()]
    }

    fn draw_act(&self, world: &World, canvas: &mut Canvas) {
        let (info, lap) = (self.showing().info(), self.turn / SHOW.len() / self.games.len());
        match (SHOW[self.turn % SHOW.len()].0, self.demo.session()) {
            (Act::Demo, Some(session)) => session.draw(Picture::Stage, world.spectator(), canvas),
            (Act::Title | Act::Demo, _) => {
                room::draw_room(world, canvas);
                venue::draw_message(world, canvas);
                let window = if venue::message(world).is_empty() { TITLE } else { TITLE_OVER_MESSAGE };
                theme::dialog(canvas, window, info.accent);
                let mut inside = canvas.clipped(window.inset(7));
                inside.sprite(info.backdrop.whole(), Point::new(0, 20));
                let drop = if world.is_calm() {
                    0
                } else {
                    ease::mix(-130, 0, ease::overshoot(ease::progress(self.act_age, 30)))
                };
                inside.sprite_centered(info.logo.whole(), window.center().offset(0, drop - 18));
                let plate = Rect::around(window.center().offset(0, 52), BODY.width(&info.tagline) + 28, 25);
                theme::panel(&mut inside, plate, info.accent);
                inside.label(&info.tagline, plate, BODY.color(WHITE).centered());
            }
            (Act::HowToPlay, _) => {
                canvas.sprite(info.backdrop.whole(), Point::default());
                help::draw_alone(info, lap % info.help.len(), &mut canvas.shifted(0, 16));
            }
            (Act::Scores, _) => {
                canvas.sprite(info.backdrop.whole(), Point::default());
                records::draw_alone(self.showing(), lap, world, canvas);
            }
        }
    }

    fn draw_prompt(&self, world: &World, canvas: &mut Canvas) {
        let needs_coin = world.pricing().takes_coins() && world.credits() == 0;
        canvas.fill(BAR, VOID);
        let bundles = world.pricing().bundle_lines();
        match bundles.get((self.age / READING) as usize % bundles.len().max(1)) {
            Some(bundle) => canvas.label(bundle, BAR.inset(3).offset(3, 0), BODY.color(CREAM)),
            None => canvas.label(&text::ATTRACT_NAME, BAR.inset(3).offset(3, 0), CAPTION),
        }
        canvas.label(
            &world.credit_line().unwrap_or_default(),
            BAR.inset(3).offset(-3, 0),
            CAPTION.color(CLOUD).right(),
        );
        if self.age % TICKS_PER_SECOND < 44 {
            canvas.label(
                &if needs_coin { text::INSERT_COIN } else { world.start_prompt() },
                BAR,
                HEADING.color(GOLD).centered(),
            );
        }
    }
}

impl Screen for Attract {
    fn name(&self) -> &'static str {
        "attract"
    }

    fn layer(&self) -> Layer {
        Layer::Bare
    }

    fn presence(&self) -> Option<Presence> {
        Some(Presence::Nobody)
    }

    fn game(&self, _: &World) -> Option<&'static Info> {
        Some(self.showing().info())
    }

    fn programme(&self, _: &World) -> Option<Programme> {
        let demo = self.demo.session().filter(|_| SHOW[self.turn % SHOW.len()].0 == Act::Demo);
        Some(demo.map_or(Programme::at_rest(self.showing().info()), Programme::of))
    }

    /// The arcade itself wakes on any input, and passes none of it on.
    fn handle(&mut self, _: &Signal, _: &World, _: &mut Feedback) -> Reply {
        Reply::Nothing
    }

    fn tick(&mut self, world: &World, feedback: &mut Feedback) -> Reply {
        let (act, seconds) = SHOW[self.turn % SHOW.len()];
        // The title covers the time that a deal takes.
        if act == Act::Demo || (act == Act::Title && self.demo.session().is_none()) {
            self.demo.tick(world.spectator(), feedback);
        }
        (self.age, self.act_age) = (self.age.checked_add(1).unwrap_or(u32::MAX / 2), self.act_age + 1);
        let reading = if act == Act::Title { READING * venue::message(world).len() as u32 } else { 0 };
        if self.act_age >= reading.max(seconds * TICKS_PER_SECOND) {
            (self.turn, self.act_age) = (self.turn + 1, 0);
            if self.turn.is_multiple_of(SHOW.len()) {
                self.demo = Demo::new(self.showing());
            }
        }
        Reply::Nothing
    }

    fn is_still(&self, _: &World) -> bool {
        false
    }

    fn draw(&self, world: &World, canvas: &mut Canvas) {
        let dim_at = world.settings().get(&DIM_AFTER) as u32 * 60 * TICKS_PER_SECOND;
        let drift = |period| {
            self.age
                .checked_sub(dim_at)
                .map_or(0, |age| ease::mix(-DRIFT, DRIFT, ease::pulse(age + period / 4, period)))
        };
        if self.age >= dim_at {
            canvas.fill(SCREEN, Color(0));
        }
        // The periods share no factor, so the path covers the whole square.
        let mut moved = canvas.shifted(drift(3671), drift(2593) / 2 - if self.age >= dim_at { DRIFT / 2 } else { 0 });
        self.draw_act(world, &mut moved.clipped(STAGE));
        if !world.is_calm() {
            theme::blinds(&mut moved.clipped(STAGE), STAGE, ease::progress(self.act_age + 2, 20));
        }
        self.draw_prompt(world, &mut moved);
        if self.age >= dim_at {
            canvas.halve(SCREEN);
        }
    }

    fn hints(&self, _: &World) -> Vec<Hint> {
        Vec::new()
    }
}
