//! All of the stage that seldom changes: the sky, the figure, the board's lines and the empty panels.

use super::{pieces, ring};
use crate::{
    games::{
        View,
        moon::{
            assets,
            cues::{shown::Shown, steps::LIGHTS},
            layout::{stage, story},
            memory::Campaign,
            sky, wording,
        },
    },
    raster::{Backdrop, Canvas, Rect, palette::*},
    rules::moon::{Board, Opponent, Round, Side, stars::Star},
    ui::{
        STAGE,
        theme::{self, BODY, Icon},
    },
};

/// How strongly the figure shows in play, and at each step of its lighting.
const FIGURE_ALPHAS: [u8; LIGHTS + 1] = [46, 120, 190, 255];

#[derive(Default)]
pub struct Scenery(Backdrop<Key>);

#[derive(Clone, PartialEq)]
struct Key {
    light: usize,
    has_shut_links: bool,
    /// Each of the level's tasks, and whether its star is held.
    goals: Vec<(String, bool)>,
}

impl Scenery {
    pub fn draw(&self, view: &View<Round, Campaign>, shown: &Shown, canvas: &mut Canvas) {
        let goals = match view.rules.terms.opponent {
            Opponent::Level(level) if shown.light == 0 => {
                Star::ALL.map(|star| (wording::star_task(level, star), view.memory.stars(level).has(star))).into()
            }
            _ => Vec::new(),
        };
        let key = Key { light: shown.light, has_shut_links: shown.has_shut_links, goals };
        self.0.draw(key.clone(), canvas, |canvas| paint(view.rules, &key, canvas));
    }
}

fn paint(round: &Round, key: &Key, canvas: &mut Canvas) {
    match sky::behind(round.terms.opponent) {
        Some(sky) => theme::scenery(canvas, sky, STAGE),
        None => theme::scenery(canvas, &assets::BACKDROP, STAGE),
    }
    if let Some(figure) = sky::figure(&round.board).filter(|_| key.light > 0 || !canvas.is_high_contrast()) {
        let area = Rect::around(stage::SKY.center(), figure.whole().width(), figure.whole().height());
        canvas.sprite_faded(figure.whole(), area.origin(), FIGURE_ALPHAS[key.light]);
    }
    if key.light == 0 {
        paint_board(&round.board, key.has_shut_links, canvas);
    } else {
        paint_constellation(&round.board, canvas);
    }
    paint_goals(&key.goals, canvas);
    for side in Side::BOTH {
        theme::panel(canvas, stage::score_panel(side).area, assets::ramp(side));
    }
    theme::panel(canvas, stage::CAPTION_PANEL, SLATES);
    theme::panel(canvas, stage::RING_PANEL, VIOLETS);
    ring::draw(canvas, stage::RING_PANEL.center(), None);
}

/// A card covers the whole of its star's socket.
fn paint_board(board: &Board, has_shut_links: bool, canvas: &mut Canvas) {
    for &edge in board.edges() {
        let [from, to] = edge.map(|node| stage::star(board, node));
        if has_shut_links && board.ideas.late.contains(&edge) {
            from.line_to(to).step_by(4).for_each(|dot| canvas.line(dot, dot, 2, VIOLET));
            canvas.disc(stage::link_middle(board, edge), 7, VOID);
            theme::icon(canvas, Icon::Lock, stage::link_middle(board, edge), PINK);
        } else {
            pieces::edge(canvas, from, to);
        }
    }
    for node in 0..board.size() {
        if board.ideas.doubled.contains(&node) {
            canvas.sprite_centered(assets::DOUBLE_STAR.whole(), stage::star(board, node));
        } else {
            pieces::empty_star(canvas, stage::star(board, node));
        }
    }
}

/// The cards of a board that has been won turn to stars.
fn paint_constellation(board: &Board, canvas: &mut Canvas) {
    for &[a, b] in board.edges() {
        stage::star(board, a).line_to(stage::star(board, b)).step_by(3).for_each(|dot| canvas.plot(dot, WHITE));
    }
    (0..board.size()).for_each(|node| canvas.sprite_centered(assets::star(true), stage::star(board, node)));
}

fn paint_goals(goals: &[(String, bool)], canvas: &mut Canvas) {
    let mut line = story::GOALS;
    for (task, is_held) in goals {
        let star = assets::star(*is_held);
        canvas.sprite(star, line.origin().offset(0, -2));
        line.x += star.width() + 3;
        let task = BODY.shorten(task, story::GOALS.right() - line.x);
        canvas.label(&task, line, BODY.color(if *is_held { CREAM } else { CLOUD }).outline(VOID));
        line.x += BODY.width(&task) + story::GOAL_GAP;
    }
}
