//! Drawing the room.

use super::{
    controls::Controls,
    editor::Editor,
    targets::{self, Dial, Target, Tool},
};
use crate::{
    games::{
        Audience, View,
        blocks::{
            assets::BACKDROP,
            cues::effects::Effects,
            info::practice::{FEED, GRAVITY},
            layout::{
                grid::TileSize,
                practice::{self as layout, FUMEN, FUMEN_NOTE, OPTIONS, PALETTE, REMARK, TIP, TOOLS},
                stage::{SCOREBOARD, SOLO, scoreboard_row},
            },
            memory::Memory,
            view::{
                notices,
                panels::{self, draw_captioned},
                tiles::{self, Paint},
                well,
            },
        },
    },
    raster::{Canvas, Rect, TextStyle, palette::*},
    rules::blocks::{Blocks, Player, VISIBLE_ROWS, practice::Practice},
    text::{blocks, blocks_practice as text, thousands},
    ui::{
        STAGE,
        theme::{self, BODY, Icon, LABEL, Look},
    },
};

/// More of a fumen's comment than this never fits.
const MOST_NOTE_LETTERS: usize = 200;

/// The room as the parts that it shares with the other modes see it.
pub fn of_game<'a>(view: &View<'a, Practice, Memory>) -> View<'a, Blocks, Memory> {
    View { rules: view.rules.game(), memory: view.memory, mode: view.mode, context: view.context }
}

pub fn draw(view: &View<Practice, Memory>, controls: &Controls, effects: &Effects, canvas: &mut Canvas) {
    let (room, game, editor) = (view.rules, &of_game(view), &controls.editor);
    theme::scenery(canvas, &BACKDROP, STAGE);
    let draw_well = if room.is_editing() { well::draw_without_ghost } else { well::draw };
    draw_well(game, 0, &effects.fields[0], canvas);
    panels::draw_hold_and_next(game, 0, canvas);
    if room.is_editing() {
        draw_swatches(room, editor, canvas);
    } else {
        draw_counts(room.player(), canvas);
    }
    draw_tools(view, editor, canvas);
    if view.audience == Audience::Paused {
        return;
    }
    for row in 0..room.player().garbage.incoming().min(VISIBLE_ROWS as u32) {
        canvas.fill(layout::garbage_mark(row as i8), RED);
    }
    notices::draw_call_out(game, 0, &effects.fields[0], canvas);
    effects.particles.draw(canvas);
    if view.audience == Audience::Player && room.is_editing() {
        theme::focus(canvas, editor.cursor.area(), GOLDS);
        theme::panel(canvas, TIP, SLATES);
        draw_centred(&editor.cursor.tip(room), TIP.inset(7), BODY, canvas);
    }
    let is_stuck = room.player().topped_out && !room.is_editing();
    if let Some(words) = controls.desk.remark.words().or(is_stuck.then_some(text::TOPPED_OUT.as_str())) {
        theme::panel(canvas, REMARK, REDS);
        draw_centred(words, REMARK.inset(7), BODY.color(WHITE), canvas);
    }
}

/// As many lines as fit, in the middle of `area`.
fn draw_centred(words: &str, area: Rect, style: TextStyle, canvas: &mut Canvas) {
    let (mut lines, pitch) = (style.wrap(words, area.w), style.line_height());
    lines.truncate((area.h / pitch) as usize);
    let top = area.center().y - lines.len() as i32 * pitch / 2;
    for (index, line) in (0..).zip(lines) {
        canvas.label(line, Rect { y: top + index * pitch, h: pitch, ..area }, style.centered());
    }
}

fn draw_counts(player: &Player, canvas: &mut Canvas) {
    let figures = &player.figures;
    let counts = [
        (blocks::STAT_PIECES, figures.pieces),
        (blocks::STAT_LINES, player.lines()),
        (blocks::STAT_T_SPINS, figures.spins),
        (text::STAT_ATTACK, figures.attack),
        (text::STAT_FAULTS, figures.faults),
    ];
    theme::panel(canvas, SCOREBOARD, CYANS);
    for (index, (caption, count)) in (0..).zip(counts) {
        theme::stat(canvas, scoreboard_row(index).offset(0, 5), &caption, &thousands(count.into()), WHITE);
    }
}

/// The palette and the queue, in place of the counts and the previews.
fn draw_swatches(room: &Practice, editor: &Editor, canvas: &mut Canvas) {
    draw_captioned(canvas, PALETTE, text::PANEL_PAINT, GOLDS);
    draw_captioned(canvas, SOLO.next, text::PANEL_QUEUE, GOLDS);
    let queue = room.queue();
    for target in targets::swatches() {
        let (area, is_chosen) = (target.area(), target == Target::Brush(editor.brush) || target == Target::Slot(0));
        canvas.fill_rounded(area, if is_chosen { CREAM } else { DUSK });
        canvas.fill_rounded(area.inset(if is_chosen { 2 } else { 1 }), VOID);
        match target {
            Target::Brush(None) => theme::icon(canvas, Icon::Cross, area.center(), BLUSH),
            Target::Brush(Some(tile)) => {
                let side = TileSize::Large.side();
                tiles::draw_tile(canvas, Rect::around(area.center(), side, side), TileSize::Large, Paint::Solid(tile));
            }
            Target::Slot(slot) => {
                if let Some(&kind) = queue.get(usize::from(slot)) {
                    tiles::draw_preview(canvas, kind, area.center(), TileSize::Small, Paint::of(kind));
                }
                if let Some(corner) = layout::slot_number(slot.into()) {
                    canvas.text(&thousands(u64::from(slot) + 1), corner, LABEL.color(WHITE).outline(VOID));
                }
            }
            _ => {}
        }
    }
}

fn draw_tools(view: &View<Practice, Memory>, editor: &Editor, canvas: &mut Canvas) {
    let room = view.rules;
    draw_captioned(canvas, TOOLS, text::PANEL_TOOLS, CYANS);
    theme::panel(canvas, OPTIONS, CYANS);
    for (dial, setting, value) in
        [(Dial::Gravity, GRAVITY, room.gravity().into()), (Dial::Feed, FEED, room.feed() as i32)]
    {
        canvas.text(&setting.label, layout::option_caption(dial.row()), LABEL.centered());
        canvas.label(&setting.show(value), dial.row(), BODY.color(WHITE).centered());
    }
    if view.has_clipboard || room.book().is_some() {
        draw_fumen(room, canvas);
    }
    for target in targets::buttons(room, view.has_clipboard) {
        let look = match target {
            Target::Tool(Tool::Undo) if !room.can_undo() => Look::Disabled,
            Target::Tool(Tool::Redo) if !room.can_redo() => Look::Disabled,
            _ => Look::focused_if(target == editor.cursor && (room.is_editing() || editor.is_hovering)),
        };
        let label = if let Target::Tool(tool) = target { tool.label(room).as_str() } else { "" };
        theme::button(canvas, target.area(), label, look, GOLDS);
        if let Target::Arrow(_, direction) = target {
            theme::icon(canvas, if direction > 0 { Icon::Right } else { Icon::Left }, target.area().center(), WHITE);
        }
    }
}

/// The open page's number and comment, or else what a fumen is.
fn draw_fumen(room: &Practice, canvas: &mut Canvas) {
    draw_captioned(canvas, FUMEN, text::PANEL_FUMEN, CYANS);
    let Some((pages, page)) = room.book() else { return draw_centred(&text::ABOUT_FUMENS, FUMEN_NOTE, LABEL, canvas) };
    let number = text::PageOf { page: (page + 1).to_string(), pages: pages.len().to_string() }.text();
    canvas.label(&number, Dial::Page.row(), BODY.color(WHITE).centered());
    let note = pages[page].note().chars().take(MOST_NOTE_LETTERS);
    let note: String = note.map(|letter| if letter.is_control() { ' ' } else { letter }).collect();
    draw_centred(&note, FUMEN_NOTE, BODY, &mut canvas.clipped(FUMEN_NOTE));
}
