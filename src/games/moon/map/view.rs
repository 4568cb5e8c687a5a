//! Drawing the star map. A sky and its five figures are painted once, and kept while it is on show.

use crate::{
    games::moon::{
        assets::{self, Mood},
        layout::map as layout,
        memory::Campaign,
        sky::{self, SKIES},
        view::pieces,
        wording,
    },
    raster::{Backdrop, Canvas, Point, ease, palette::*},
    rules::moon::{Idea, LEVELS, Opponent, Side, atlas, levels, stars::Star},
    text::{menu as menu_text, moon as moon_text, sky as text},
    ui::{
        STAGE,
        theme::{self, BODY, HEADING, Icon, LABEL, Look},
    },
};

/// How strongly a figure shows before it is won.
const UNWON_ALPHA: u8 = 70;

#[derive(Clone, Copy)]
pub struct Showing {
    pub level: u8,
    /// How far the marker has landed on it, from 0 to 1.
    pub arrival: f32,
}

pub struct Chart {
    pub campaign: Campaign,
    /// Keyed by the sky.
    painted: Backdrop<usize>,
}

impl Chart {
    pub fn new(campaign: Campaign) -> Self {
        Self { campaign, painted: Backdrop::default() }
    }

    pub fn drop_picture(&mut self) {
        self.painted = Backdrop::default();
    }

    pub fn draw(&self, Showing { level, arrival }: Showing, canvas: &mut Canvas) {
        let sky = sky::index_of(level);
        self.painted.draw(sky, canvas, |canvas| self.paint(sky, canvas));
        canvas.text(&text::STAR_MAP, layout::HEADING, HEADING.color(PINK));
        canvas.text(&SKIES[sky].title, layout::TITLE, HEADING.centered());
        let total = text::StarsHeld { stars: self.campaign.all_stars(), all: usize::from(LEVELS) * Star::ALL.len() };
        canvas.text(&total.text(), layout::TOTAL, HEADING.color(GOLD).right());
        theme::focus(canvas, layout::plate(level), GOLDS);
        let tip = Point::new(layout::figure(level).center().x, layout::figure(level).y);
        pieces::arrow(canvas, tip.offset(0, -ease::mix(0, 2 * layout::BOB, ease::hop(arrival))));
        self.draw_details(level, canvas);
    }

    fn paint(&self, sky: usize, canvas: &mut Canvas) {
        canvas.fill(STAGE, VOID);
        theme::scenery(&mut canvas.shifted(0, -layout::SKY_LIFT), &SKIES[sky].picture, STAGE);
        let highest = self.campaign.highest_level();
        for (from, to) in sky::levels_under(sky).zip(sky::levels_under(sky).skip(1)) {
            let road = layout::plate(from).center().line_to(layout::plate(to).center());
            road.step_by(6).for_each(|dot| canvas.line(dot, dot, 2, if to <= highest { GOLD } else { IRIS }));
        }
        for level in sky::levels_under(sky) {
            self.paint_figure(level, canvas);
            self.paint_plate(level, canvas);
        }
        let are_open = [sky > 0, sky < sky::index_of(highest)];
        for ((button, icon), is_open) in layout::TURNS.into_iter().zip([Icon::Left, Icon::Right]).zip(are_open) {
            theme::button(canvas, button, "", if is_open { Look::Normal } else { Look::Disabled }, VIOLETS);
            theme::icon(canvas, icon, button.center(), if is_open { WHITE } else { DUSK });
        }
        for index in 0..SKIES.len() {
            let color = if index <= sky::index_of(highest) { GOLD } else { IRIS };
            canvas.disc(layout::sky_dot(index), if index == sky { 3 } else { 1 }, color);
        }
        canvas.sprite_centered(assets::star(true), layout::TOTAL_STAR);
        theme::dialog(canvas, layout::PANEL, VIOLETS);
    }

    /// Lit once it is won, faint under its stars until then, and a shadow while it is out of reach.
    fn paint_figure(&self, level: u8, canvas: &mut Canvas) {
        let (figure, area) = (sky::small_figure(level), layout::figure(level));
        if level <= self.campaign.levels_won() {
            for (reach, alpha) in [(3, 22), (1, 110)] {
                for (dx, dy) in [(reach, 0), (-reach, 0), (0, reach), (0, -reach)] {
                    canvas.silhouette(figure, area.origin().offset(dx, dy), CREAM, alpha);
                }
            }
            return canvas.sprite(figure, area.origin());
        }
        let is_next = level == self.campaign.highest_level();
        if is_next {
            canvas.sprite_faded(figure, area.origin(), UNWON_ALPHA);
        } else {
            canvas.silhouette(figure, area.origin(), DUSK, UNWON_ALPHA);
        }
        let (board, (line, star)) =
            (atlas::CAMPAIGN[usize::from(level) - 1].board(), if is_next { (MIST, WHITE) } else { (DUSK, MIST) });
        let place = |node: usize| layout::node(level, board.stars[node]);
        board.edges().iter().for_each(|&[a, b]| canvas.line(place(a), place(b), 1, line));
        (0..board.size()).for_each(|node| canvas.disc(place(node), 1, star));
    }

    fn paint_plate(&self, level: u8, canvas: &mut Canvas) {
        let (plate, is_open) = (layout::plate(level), level <= self.campaign.highest_level());
        let rim = if sky::is_eclipsed(Opponent::Level(level)) { RED } else { IRIS };
        canvas.fill_rounded(plate, rim);
        canvas.fill_rounded(plate.inset(1), NIGHT);
        let ink = if is_open { WHITE } else { MIST };
        canvas.label(&level.to_string(), layout::plate_number(level), HEADING.color(ink).centered());
        if !is_open {
            return theme::icon(canvas, Icon::Lock, layout::plate_star(level, 1), MIST);
        }
        for (index, star) in Star::ALL.into_iter().enumerate() {
            canvas
                .sprite_centered(assets::star(self.campaign.stars(level).has(star)), layout::plate_star(level, index));
        }
    }

    fn draw_details(&self, level: u8, canvas: &mut Canvas) {
        let (stars, opponent) = (self.campaign.stars(level), Opponent::Level(level));
        let mood = [Mood::Smug, Mood::Calm, Mood::Worried, Mood::Shocked][stars.count()];
        canvas.sprite_centered(assets::face(opponent, Side::Moon, mood), layout::FACE);
        canvas.text(&moon_text::LevelHeading { level }.text(), layout::LEVEL, LABEL.color(PINK));
        canvas.text(&wording::campaign_board_name(level), layout::NAME, HEADING);
        if let Some(note) = note(level).filter(|_| stars.count() == 0) {
            canvas.label(&BODY.shorten(&note, layout::NOTE.w), layout::NOTE, BODY.color(GOLD));
        }
        for (index, star) in Star::ALL.into_iter().enumerate() {
            let (center, line) = layout::task(index);
            canvas.sprite_centered(assets::star(stars.has(star)), center);
            canvas.label(
                &wording::star_task(level, star),
                line,
                BODY.color(if stars.has(star) { CREAM } else { CLOUD }),
            );
        }
        theme::button(canvas, layout::PLAY, &menu_text::HINT_PLAY, Look::Focused, VIOLETS);
    }
}

/// What is special about a level that has yet to be won.
fn note(level: u8) -> Option<String> {
    let idea = Idea::ALL.into_iter().find(|idea| idea.first_level() == level);
    let prize = || levels::prize(level).map(|prize| text::Prize { wildcard: wording::wildcard(prize).title }.text());
    idea.map(|idea| wording::idea(idea).title.into()).or_else(prize)
}
