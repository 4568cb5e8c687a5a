//! The console's look: panels, buttons, icons and text styles.

use super::stage::STAGE;
use crate::raster::{Canvas, Color, Font, Point, Ramp, Rect, Sheet, TextStyle, contrast, ease, palette::*, sheet};

static FRAMES: Sheet = sheet!("console/frames.png");
static ICONS: Sheet = sheet!("console/icons.png");

/// The sheet of frames has a row for each of these, in this order.
const ACCENTS: [Ramp; 8] = [SLATES, REDS, ORANGES, GOLDS, GREENS, CYANS, BLUES, VIOLETS];
const FRAME_SIDE: i32 = 24;
const FRAME_BORDER: i32 = 8;
/// In high contrast, a button's face is darkened until white stands out from it by this much.
const BUTTON_CONTRAST: f32 = 8.0;
pub const ICON_SIDE: i32 = 11;

pub const TITLE: TextStyle = TextStyle::new(Font::Bold, WHITE).scale(2).centered().shadow(VOID);
pub const HEADING: TextStyle = TextStyle::new(Font::Bold, WHITE).shadow(VOID);
pub const BODY: TextStyle = TextStyle::new(Font::Body, CLOUD);
/// The name of a figure, or a side note.
pub const LABEL: TextStyle = BODY.color(MIST);
/// Small print. Nothing that play needs is set in it.
pub const CAPTION: TextStyle = TextStyle::new(Font::Small, MIST);
pub const FIGURE: TextStyle = TextStyle::new(Font::Bold, WHITE).shadow(VOID);

/// The columns of the sheet of frames.
#[derive(Clone, Copy)]
enum Frame {
    Dialog,
    Panel,
    Well,
    Button,
    Focus,
}

/// The cells of the sheet of icons. Each is white, to be drawn in any colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Left,
    Right,
    Up,
    Down,
    Check,
    Cross,
    Star,
    Clock,
    Bulb,
    Lock,
    Play,
    Pause,
    Warning,
    Plus,
    Pencil,
    House,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Normal,
    Focused,
    Disabled,
}

impl Look {
    pub fn focused_if(focused: bool) -> Self {
        if focused { Self::Focused } else { Self::Normal }
    }
}

fn frame(canvas: &mut Canvas, frame: Frame, accent: Ramp, area: Rect) {
    let row = ACCENTS.iter().position(|&known| known == accent).unwrap_or_default();
    canvas.nine_slice(FRAMES.cell(FRAME_SIDE, FRAME_SIDE, frame as i32, row as i32), FRAME_BORDER, area);
    if canvas.is_high_contrast() {
        match frame {
            Frame::Dialog => {}
            Frame::Panel | Frame::Well => canvas.outline(area, accent.light),
            Frame::Button => {
                canvas.fill(area.inset(3), contrast::strengthen(accent.dark, WHITE, BUTTON_CONTRAST));
                canvas.outline(area, accent.light);
            }
            Frame::Focus => [0, 1].into_iter().for_each(|inset| canvas.outline(area.inset(inset), WHITE)),
        }
    }
}

/// The scenery behind a game. In high contrast it is darkened, so that only what matters stands out.
pub fn scenery(canvas: &mut Canvas, sheet: &Sheet, area: Rect) {
    canvas.sprite(sheet.part(area), area.origin());
    if canvas.is_high_contrast() {
        canvas.dim(area);
    }
}

/// The whole stage's scenery, but for the places that will be `covered`. Most of a frame's time goes in moving pixels.
pub(crate) fn scenery_around(canvas: &mut Canvas, sheet: &Sheet, covered: &[Rect]) {
    canvas.around(covered, &|canvas| scenery(canvas, sheet, STAGE));
}

/// What a [`panel`] or a [`dialog`] is sure to cover.
pub(crate) const fn solid_part(panel: Rect) -> Rect {
    panel.inset(FRAME_BORDER)
}

/// A window with an ornamented rim. Keep its contents 12 pixels in.
pub fn dialog(canvas: &mut Canvas, area: Rect, accent: Ramp) {
    canvas.blend(Rect::new(area.x + 3, area.bottom() - 1, area.w - 6, 4), VOID, 110);
    frame(canvas, Frame::Dialog, accent, area);
}

/// A dialog with its title on a plate over the top edge. Contents start 20 pixels down.
pub fn titled_dialog(canvas: &mut Canvas, area: Rect, title: &str, accent: Ramp) {
    dialog(canvas, area, accent);
    draw_title_plate(canvas, area, title, accent);
}

/// The plate alone, over the top edge of `area`.
pub fn draw_title_plate(canvas: &mut Canvas, area: Rect, title: &str, accent: Ramp) {
    let plate = title_plate(area, title);
    frame(canvas, Frame::Button, accent, plate);
    canvas.label(title, plate.offset(0, -1), HEADING.centered().shadow(accent.deep));
}

pub fn title_plate(dialog: Rect, title: &str) -> Rect {
    Rect::around(Point::new(dialog.center().x, dialog.y + 2), HEADING.width(title) + 36, 23)
}

/// A plain raised panel for scores and side notes. Keep its contents 6 pixels in.
pub fn panel(canvas: &mut Canvas, area: Rect, accent: Ramp) {
    frame(canvas, Frame::Panel, accent, area);
}

/// A dark hollow for a chart, a picture or a table.
pub fn well(canvas: &mut Canvas, area: Rect) {
    frame(canvas, Frame::Well, SLATES, area);
}

/// Corner brackets just outside `area`: a cursor that does not rely on colour.
pub fn focus(canvas: &mut Canvas, area: Rect, accent: Ramp) {
    frame(canvas, Frame::Focus, accent, area.inset(-3));
}

pub fn button(canvas: &mut Canvas, area: Rect, label: &str, look: Look, accent: Ramp) {
    let (ramp, ink) = match look {
        Look::Normal => (SLATES, WHITE),
        Look::Focused => (accent, WHITE),
        Look::Disabled => (SLATES, MIST),
    };
    frame(canvas, if look == Look::Disabled { Frame::Well } else { Frame::Button }, ramp, area);
    canvas.label(label, area.offset(0, -1), BODY.color(ink).centered().shadow(ramp.deep));
    if look == Look::Focused {
        focus(canvas, area, accent);
    }
}

pub fn icon(canvas: &mut Canvas, icon: Icon, center: Point, color: Color) {
    let at = Rect::around(center, ICON_SIDE, ICON_SIDE).origin();
    canvas.silhouette(ICONS.cell(ICON_SIDE, ICON_SIDE, icon as i32, 0), at, color, 255);
}

/// A caption over a figure, in the middle of `area`, which needs 24 pixels of height.
pub fn stat(canvas: &mut Canvas, area: Rect, caption: &str, figure: &str, color: Color) {
    let top = Point::new(area.center().x, area.center().y - 12);
    canvas.text(caption, top, LABEL.centered());
    canvas.text(figure, top.offset(0, 12), FIGURE.color(color).centered());
}

/// Blinds over `area`, open by a `fraction`: the way from one full screen to the next.
pub fn blinds(canvas: &mut Canvas, area: Rect, fraction: f32) {
    const SLAT: i32 = 24;
    let height = ease::mix(SLAT, 0, ease::ease_out(fraction));
    for y in (area.y..area.bottom()).step_by(SLAT as usize) {
        canvas.fill(Rect { y, h: height, ..area }, VOID);
    }
}

/// A bar that is `fraction` full.
pub fn meter(canvas: &mut Canvas, area: Rect, fraction: f32, accent: Ramp) {
    canvas.fill_rounded(area, VOID);
    let inside = area.inset(1);
    let full = Rect { w: (inside.w as f32 * fraction.clamp(0.0, 1.0)).round() as i32, ..inside };
    canvas.fill(full, accent.base);
    canvas.fill(Rect { h: 1, ..full }, accent.light);
    canvas.fill(Rect { y: full.bottom() - 1, h: 1, ..full }, accent.dark);
}
