//! Drawing the city behind a marathon, and the marathon's ending.

use std::{ops::Range, sync::LazyLock};

use crate::{
    games::blocks::{
        assets::{HOURS, MORNING_CITY, PROPS, WINDOWS},
        cues::effects::{Aged, Effects, HOUR_FADE_TICKS, KINDLE_TICKS},
        journey::{DAWN, DAY_BREAKS, GREETING, MORNING, Progress, SUN_RISES},
        layout::journey::{self as layout, Passer},
    },
    raster::{Backdrop, Canvas, Frame, Point, Rect, ease, palette::*},
    rules::{Rng, blocks::terms::MARATHON_LINES},
    text::blocks as text,
    ui::{
        STAGE,
        theme::{self, BODY, TITLE},
    },
};

/// A fade goes in steps of this much opacity, so that the picture is seldom painted again.
const FADE_STEP: u8 = 32;
/// Before the first line, as many windows are lit as so many lines would light.
const NIGHT_OWLS: u32 = 8;

/// Each cell that has a light in it, and the lines that light it.
static LIGHTS: LazyLock<Vec<(Rect, u32)>> = LazyLock::new(order_lights);

/// All that the still part of the picture depends on.
#[derive(Clone, Copy, PartialEq)]
struct Look {
    progress: Progress,
    /// The hour that is going, and the opacity of this one over it.
    fading_from: Option<(usize, u8)>,
}

#[derive(Default)]
pub struct City(Backdrop<Look>);

fn fade(hour: usize, fraction: f32) -> Option<(usize, u8)> {
    (fraction < 1.0).then(|| (hour, ease::mix(0, 255, fraction) as u8 / FADE_STEP * FADE_STEP))
}

fn through(span: Range<u32>, age: u32) -> f32 {
    ease::progress(age.saturating_sub(span.start), span.end - span.start)
}

impl City {
    /// `clock` moves what passes over it, and with none nothing does.
    pub fn draw(&self, progress: Progress, effects: &Effects, clock: Option<u32>, canvas: &mut Canvas) {
        let canvas = &mut canvas.clipped(STAGE);
        let going = effects.hour_going.as_ref();
        let fading_from = going.and_then(|going| fade(going.value, ease::progress(going.age, HOUR_FADE_TICKS)));
        self.draw_still(Look { progress, fading_from }, canvas);
        if canvas.is_high_contrast() {
            return;
        }
        if let Some(Aged { value: lit_before, age }) = effects.kindling {
            let alpha = ease::mix(255, 0, ease::ease_in(ease::progress(age, KINDLE_TICKS))) as u8;
            for &(cell, _) in LIGHTS.iter().filter(|(_, lines)| (lit_before + 1..=progress.lit).contains(lines)) {
                canvas.silhouette(WINDOWS.part(cell), cell.origin(), WHITE, alpha);
            }
        }
        if let Some(ticks) = clock {
            draw_passer(layout::PASSERS[progress.hour], ticks, canvas);
        }
    }

    fn draw_still(&self, look: Look, canvas: &mut Canvas) {
        self.0.draw(look, canvas, |canvas| {
            if let Some((hour, _)) = look.fading_from {
                paint_hour(hour, u8::MAX, canvas);
            }
            paint_hour(look.progress.hour, look.fading_from.map_or(u8::MAX, |(_, alpha)| alpha), canvas);
            paint_windows(look.progress.lit, canvas);
            if canvas.is_high_contrast() {
                canvas.dim(STAGE);
            }
        });
    }

    /// Day breaks over the lit city, `age` ticks after the last line.
    pub fn draw_finale(&self, age: u32, is_calm: bool, canvas: &mut Canvas) {
        let canvas = &mut canvas.clipped(STAGE);
        let progress = |hour| Progress { hour, lit: MARATHON_LINES };
        let look = match age {
            _ if age < DAY_BREAKS.start => Look { progress: progress(DAWN), fading_from: None },
            _ => Look { progress: progress(MORNING), fading_from: fade(DAWN, through(DAY_BREAKS, age)) },
        };
        self.draw_still(look, canvas);
        if age >= SUN_RISES.start && !canvas.is_high_contrast() {
            draw_sunrise(if is_calm { 1.0 } else { ease::ease_out(through(SUN_RISES, age)) }, canvas);
            if !is_calm {
                draw_passer(layout::FLOCK, 2 * (age - SUN_RISES.start), canvas);
            }
        }
        if age >= GREETING.start {
            let drop = if is_calm { 1.0 } else { ease::overshoot(through(GREETING, age)) };
            let canvas = &mut canvas.shifted(0, ease::mix(-layout::GREETING.bottom(), 0, drop));
            theme::dialog(canvas, layout::GREETING, GOLDS);
            canvas.label(&text::FINALE_TITLE, layout::GREETING_TITLE, TITLE.color(GOLD));
            canvas.label(&text::FINALE_LINE, layout::GREETING_LINE, BODY.color(WHITE).centered());
        }
    }
}

/// The morning as the ending leaves it, for the result.
pub fn draw_morning(canvas: &mut Canvas) {
    let canvas = &mut canvas.shifted(-layout::RESULT_VIEW.x, -layout::RESULT_VIEW.y);
    let canvas = &mut canvas.clipped(layout::RESULT_VIEW);
    paint_hour(MORNING, u8::MAX, canvas);
    paint_windows(MARATHON_LINES, canvas);
    draw_sunrise(1.0, canvas);
}

/// The sun and the balloons, behind the towers.
fn draw_sunrise(fraction: f32, canvas: &mut Canvas) {
    let sun = (PROPS.part(layout::SUN), layout::SUN_BELOW.towards(layout::SUN_RISEN, fraction));
    let balloon = |end: Point| {
        (PROPS.part(layout::BALLOON.frame(0)), end.offset(0, ease::mix(layout::BALLOON_RISE, 0, fraction)))
    };
    for (sprite, center) in [sun].into_iter().chain(layout::BALLOONS.map(balloon)) {
        let area = Rect::around(center, sprite.width(), sprite.height());
        canvas.sprite(sprite, area.origin());
        canvas.sprite(MORNING_CITY.part(area), area.origin());
        canvas.sprite(WINDOWS.part(area), area.origin());
    }
    layout::glints(fraction).for_each(|glint| canvas.fill(glint, CREAM));
}

fn draw_passer(passer: Passer, ticks: u32, canvas: &mut Canvas) {
    canvas.sprite(PROPS.part(passer.frame(ticks)), passer.at(ticks));
}

fn paint_hour(hour: usize, alpha: u8, canvas: &mut Canvas) {
    for sheet in [&HOURS[hour]].into_iter().chain((hour == MORNING).then_some(&MORNING_CITY)) {
        match alpha {
            u8::MAX => canvas.sprite(sheet.whole(), STAGE.origin()),
            _ => canvas.sprite_faded(sheet.whole(), STAGE.origin(), alpha),
        }
    }
}

fn paint_windows(lit: u32, canvas: &mut Canvas) {
    if lit >= MARATHON_LINES {
        return canvas.sprite(WINDOWS.part(layout::LIT_AREA), layout::LIT_AREA.origin());
    }
    for &(cell, _) in LIGHTS.iter().filter(|&&(_, lines)| lines <= lit) {
        canvas.sprite(WINDOWS.part(cell), cell.origin());
    }
}

/// The order is scattered, but always the same. What the panels hide takes its turns apart from what they leave in
/// view, so that every line lights something that can be seen.
fn order_lights() -> Vec<(Rect, u32)> {
    let mut frame = Frame::default();
    frame.canvas().sprite(WINDOWS.whole(), STAGE.origin());
    let row = |cell: Rect, y: i32| &frame.pixels()[(y * STAGE.w + cell.x) as usize..][..cell.w as usize];
    let has_light = |&cell: &Rect| (cell.y..cell.bottom()).any(|y| row(cell, y).iter().any(|&pixel| pixel != 0));
    let mut cells = Vec::from_iter(layout::window_cells().filter(has_light));
    Rng::new(0, "blocks.windows").shuffle(&mut cells);
    let (in_view, hidden): (Vec<_>, Vec<_>) = cells.into_iter().partition(|&cell| layout::is_in_view(cell));
    let in_turn = |cells: Vec<Rect>| {
        let count = cells.len() as u32;
        let lines = move |index: u32| (index * (MARATHON_LINES + NIGHT_OWLS) / count + 1).saturating_sub(NIGHT_OWLS);
        cells.into_iter().zip((0..).map(lines))
    };
    in_turn(in_view).chain(in_turn(hidden)).collect()
}
