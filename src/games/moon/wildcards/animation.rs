//! Each wildcard at work. The cards that it changes are lifted off the board meanwhile, and drawn here.

use std::f32::consts::{PI, TAU};

use crate::{
    games::moon::{
        assets,
        layout::{card, stage},
        view::pieces::{self, AT_REST},
    },
    raster::{Canvas, Color, Point, Ramp, Rect, ease, palette::*},
    rules::moon::{Card, Casting, HAND, Phase, Round, Target, Wildcard},
};

/// One moment of an animation.
struct Moment<'a> {
    round: &'a Round,
    casting: &'a Casting,
    /// The cards that it changes, as they were, by node.
    lifted: &'a [(usize, Card)],
    /// From 0 to 1.
    t: f32,
}

/// With reduced motion there is no `progress`, and the cards only wait.
pub fn draw(round: &Round, casting: &Casting, lifted: &[(usize, Card)], progress: Option<f32>, canvas: &mut Canvas) {
    let moment = Moment { round, casting, lifted, t: progress.unwrap_or(0.0) };
    let animate = match casting.wildcard {
        _ if progress.is_none() => at_rest,
        Wildcard::Tide => tide,
        Wildcard::Meteors => meteors,
        Wildcard::Supermoon => supermoon,
        Wildcard::Eclipse => eclipse,
        Wildcard::Waxing => waxing,
        Wildcard::Clouds => clouds,
        Wildcard::Harvest => harvest,
        Wildcard::Mirror => mirror,
        Wildcard::Wind => wind,
        Wildcard::Orbit => orbit,
        Wildcard::Wish => wish,
        Wildcard::BlueMoon => blue_moon,
    };
    animate(&moment, canvas);
}

impl Moment<'_> {
    fn cards(&self) -> impl Iterator<Item = (Point, Card)> {
        self.lifted.iter().map(|&(node, card)| (stage::star(&self.round.board, node), card))
    }

    /// The middle of the caster's hand.
    fn hand(&self) -> Point {
        stage::hand_card(self.casting.side, 1)
    }

    fn target(&self) -> Point {
        match self.casting.target {
            Some(Target::Node(node)) => stage::star(&self.round.board, node),
            Some(Target::Slot(slot)) => stage::hand_card(self.casting.side, slot),
            _ => stage::SKY.center(),
        }
    }

    /// How far it is through the part of the animation between two moments.
    fn part(&self, from: f32, to: f32) -> f32 {
        ((self.t - from) / (to - from)).clamp(0.0, 1.0)
    }

    /// Grows to `radius` in the middle of the sky, and at the end shrinks away to `home`.
    fn rise_and_set(&self, radius: i32, home: Point) -> (Point, i32) {
        let setting = ease::ease_in(self.part(0.75, 1.0));
        let risen = ease::mix(0, radius, ease::overshoot(self.part(0.0, 0.3)));
        (stage::SKY.center().towards(home, setting), ease::mix(risen, 4, setting))
    }
}

fn around(center: Point, radius: f32, angle: f32) -> Point {
    center.offset((radius * libm::cosf(angle)) as i32, (radius * libm::sinf(angle)) as i32)
}

fn rays(canvas: &mut Canvas, center: Point, [inner, outer]: [i32; 2], turn: f32, color: Color) {
    for angle in (0..12u8).map(|ray| turn + f32::from(ray) * TAU / 12.0) {
        canvas.line(around(center, inner as f32, angle), around(center, outer as f32, angle), 2, color);
    }
}

fn globe(canvas: &mut Canvas, center: Point, radius: i32, ramp: Ramp) {
    canvas.disc(center, radius + 2, VOID);
    canvas.disc(center, radius, ramp.base);
    canvas.disc(center.offset(-radius / 10, -radius / 10), radius * 8 / 10, ramp.light);
    for (x, y, size) in [(-35, -30, 18), (30, 25, 22), (35, -40, 10), (-25, 45, 12)] {
        canvas.disc(center.offset(radius * x / 100, radius * y / 100), radius * size / 100, ramp.base);
    }
}

/// A bright head, and a tail through the places where it has just been.
fn streak(canvas: &mut Canvas, path: impl Fn(f32) -> Point, t: f32, size: i32, [tail, head]: [Color; 2]) {
    for back in (0..24u8).rev() {
        let radius = size * i32::from(24 - back) / 24;
        canvas.disc(path((t - f32::from(back) * 0.01).max(0.0)), radius, if back < 4 { head } else { tail });
    }
}

fn at_rest(moment: &Moment, canvas: &mut Canvas) {
    moment.cards().for_each(|(at, card)| pieces::card(canvas, card, at, AT_REST));
}

/// A wave crosses the sky, and carries the cards off on its crest.
fn tide(moment: &Moment, canvas: &mut Canvas) {
    let (sky, crest) = (stage::SKY, ease::mix(stage::SKY.x, stage::SKY.right() + 110, moment.t));
    let canvas = &mut canvas.clipped(sky);
    let front = |y: i32| crest + (10.0 * libm::sinf(y as f32 / 14.0 + 12.0 * moment.t)) as i32;
    for y in (sky.y..sky.bottom()).step_by(2) {
        for (depth, color) in [(if y % 8 == 0 { 96 } else { 64 }, NAVY), (40, BLUE), (16, SKY), (5, WHITE)] {
            canvas.fill(Rect { x: front(y) - depth, y, w: depth, h: 2 }, color);
        }
    }
    moment.cards().for_each(|(at, card)| pieces::card(canvas, card, Point { x: at.x.max(front(at.y)), ..at }, AT_REST));
}

/// Three fireballs fall on the card, and the last knocks it out.
fn meteors(moment: &Moment, canvas: &mut Canvas) {
    let (target, blast) = (moment.target(), moment.part(0.7, 1.0));
    if blast == 0.0 {
        at_rest(moment, canvas);
    } else {
        rays(canvas, target, [ease::mix(4, 40, blast), ease::mix(24, 44, blast)], 0.0, GOLD);
        canvas.disc(target, ease::mix(22, 0, blast), CREAM);
    }
    for (start, aside, size) in [(0.0, 60, 4), (0.12, 240, 5), (0.25, 150, 9)] {
        let fall = moment.part(start, start + 0.45);
        if fall > 0.0 && fall < 1.0 {
            streak(canvas, |t| target.offset(aside, -280).towards(target, t), fall, size, [ORANGE, CREAM]);
        }
    }
}

/// A huge full moon rises, shines, and sinks into the hand.
fn supermoon(moment: &Moment, canvas: &mut Canvas) {
    let (center, radius) = moment.rise_and_set(52, moment.hand());
    rays(canvas, center, [radius + 6, radius * 3 / 2], moment.t, GOLD);
    globe(canvas, center, radius, GOLDS);
}

/// A shadow covers the moon, which then falls on the rival's hand.
fn eclipse(moment: &Moment, canvas: &mut Canvas) {
    let (center, radius) = moment.rise_and_set(44, stage::hand_card(moment.casting.side.other(), 1));
    let covered = ease::smooth(moment.part(0.2, 0.6));
    if covered == 1.0 {
        rays(canvas, center, [radius, radius + 14], -moment.t, RED);
    }
    globe(canvas, center, radius, if covered == 1.0 { REDS } else { GOLDS });
    canvas.disc(center.offset(ease::mix(-2 * radius, 0, covered), 0), radius - 2, VOID);
}

/// The eight phases wheel round the card, and close in on it.
fn waxing(moment: &Moment, canvas: &mut Canvas) {
    let center =
        card::above(moment.target()).towards(stage::SKY.center(), 0.3).towards(moment.target(), moment.part(0.6, 1.0));
    let radius = 44.0 * ease::hop(moment.t).min(0.7) / 0.7;
    for phase in Phase::ALL {
        let at = around(center, radius, TAU * (phase.index() as f32 / 8.0 + ease::smooth(moment.t)));
        canvas.disc(at, 11, GOLD);
        canvas.disc(at, 10, VOID);
        canvas.sprite_centered(assets::small_moon(phase), at);
    }
}

/// Clouds drift in from all round, and settle on the star.
fn clouds(moment: &Moment, canvas: &mut Canvas) {
    let distance = 130.0 * (1.0 - ease::ease_out(moment.t));
    for angle in (0..5u8).map(|puff| f32::from(puff) * TAU / 5.0 + moment.t) {
        canvas.sprite_centered(assets::cloud(moment.casting.side), around(moment.target(), distance, angle));
    }
}

/// A sickle sweeps the sky, and a grain flies from each card to its owner's total.
fn harvest(moment: &Moment, canvas: &mut Canvas) {
    let (sky, total) = (stage::SKY, stage::score_panel(moment.casting.side).total.center());
    let blade = ease::mix(sky.right(), sky.x, moment.part(0.0, 0.6));
    for (at, card) in moment.cards() {
        pieces::card(canvas, if blade < at.x { Card { owner: None, ..card } } else { card }, at, AT_REST);
    }
    for (at, _) in moment.cards().filter(|(at, _)| blade < at.x) {
        let reaped = 0.6 * (sky.right() - at.x) as f32 / sky.w as f32;
        let flight = moment.part(reaped, reaped + 0.4);
        streak(
            canvas,
            |t| at.towards(total, ease::ease_in(t)),
            flight,
            if flight < 1.0 { 4 } else { 0 },
            [GOLD, CREAM],
        );
    }
    if moment.t < 0.6 {
        for step in -40..=40i16 {
            let at = around(Point { x: blade + 110, ..sky.center() }, 110.0, PI + f32::from(step) / 36.0);
            canvas.disc(at, (40 - i32::from(step).abs()) / 7, GOLD);
        }
    }
}

/// The card closes to a sliver between two panes of glass, and opens on its other face.
fn mirror(moment: &Moment, canvas: &mut Canvas) {
    let half_width = ease::mix(card::SIZE * 2 / 3, 0, ease::hop(moment.t));
    for (at, card) in moment.cards() {
        let card = if moment.t < 0.5 { card } else { Card { phase: card.phase.opposite(), ..card } };
        rays(canvas, at, [30, ease::mix(30, 50, ease::hop(moment.t))], 0.0, ICE);
        pieces::card(&mut canvas.clipped(Rect::around(at, 2 * half_width, 2 * card::SIZE)), card, at, AT_REST);
        for x in [-half_width, half_width] {
            canvas.line(at.offset(x, -26), at.offset(x, 26), 2, WHITE);
        }
    }
}

/// Gusts sweep the sky, and blow three cards out of the hand.
fn wind(moment: &Moment, canvas: &mut Canvas) {
    let sky = stage::SKY;
    for gust in 0..8 {
        let path = |t: f32| {
            let sway = (12.0 * libm::sinf(9.0 * t + gust as f32)) as i32;
            sky.origin().offset(ease::mix(0, 2 * sky.w, t) - gust * 137 % 300, 20 + gust * 29 + sway)
        };
        streak(&mut canvas.clipped(sky), path, moment.t, 3, [ORANGE, CREAM]);
    }
    for slot in 0..HAND {
        let (flight, up) =
            (ease::ease_in(moment.part(0.3 - 0.1 * slot as f32, 0.9)), stage::towards_board(moment.casting.side));
        let home = stage::hand_card(moment.casting.side, slot);
        pieces::card_back(canvas, home.offset(ease::mix(0, 360, flight), up * ease::mix(0, 130, libm::sqrtf(flight))));
    }
}

/// The two cards swing round each other.
fn orbit(moment: &Moment, canvas: &mut Canvas) {
    let Some(((one, _), (other, _))) = moment.cards().next().zip(moment.cards().last()) else { return };
    let middle = one.towards(other, 0.5);
    for (at, card) in moment.cards() {
        let (dx, dy) = ((at.x - middle.x) as f32, (at.y - middle.y) as f32);
        let path = |t: f32| around(middle, libm::hypotf(dx, dy), libm::atan2f(dy, dx) + 3.0 * PI * ease::smooth(t));
        streak(canvas, path, moment.t, 6, [VIOLET, PINK]);
        pieces::card(canvas, card, path(moment.t), AT_REST);
    }
}

/// A shooting star arcs over the sky, and bursts on the hand.
fn wish(moment: &Moment, canvas: &mut Canvas) {
    let (sky, hand, burst) = (stage::SKY, moment.hand(), moment.part(0.75, 1.0));
    let (start, bend) =
        (Point { x: sky.x, ..sky.center() }, Point { x: sky.right() + 120, y: 2 * sky.center().y - hand.y });
    let path = |t: f32| start.towards(bend, t).towards(bend.towards(hand, t), t);
    if burst == 0.0 {
        streak(canvas, path, moment.part(0.0, 0.75), 7, [CYAN, WHITE]);
        rays(canvas, path(moment.part(0.0, 0.75)), [8, 14], 6.0 * moment.t, CREAM);
    } else {
        rays(canvas, hand, [ease::mix(10, 70, burst), ease::mix(40, 74, burst)], 0.0, CREAM);
    }
}

/// A second, blue moon comes out from behind the first.
fn blue_moon(moment: &Moment, canvas: &mut Canvas) {
    let (center, radius) = moment.rise_and_set(38, moment.hand());
    let apart = ease::mix(0, radius + 8, ease::overshoot(moment.part(0.3, 0.6)));
    globe(canvas, center.offset(apart, 0), radius, BLUES);
    globe(canvas, center.offset(-apart, 0), radius, GOLDS);
}
