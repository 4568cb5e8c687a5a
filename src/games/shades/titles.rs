//! What a player is called for clearing so many stages, and what differences that fine are like.

use crate::{
    rules::shades::STAGES,
    text::{Message, shades as text},
};

pub struct Title {
    /// The stages that earn it.
    pub stages: usize,
    pub name: Message,
    pub meaning: Message,
}

const fn title(stages: usize, name: Message, meaning: Message) -> Title {
    Title { stages, name, meaning }
}

pub const TITLES: [Title; 8] = [
    title(0, text::TITLE_VISITOR, text::TITLE_VISITOR_MEANING),
    title(5, text::TITLE_SKETCHER, text::TITLE_SKETCHER_MEANING),
    title(10, text::TITLE_PUPIL, text::TITLE_PUPIL_MEANING),
    title(20, text::TITLE_COLOURIST, text::TITLE_COLOURIST_MEANING),
    title(30, text::TITLE_RESTORER, text::TITLE_RESTORER_MEANING),
    title(40, text::TITLE_CURATOR, text::TITLE_CURATOR_MEANING),
    title(50, text::TITLE_MASTER, text::TITLE_MASTER_MEANING),
    title(STAGES, text::TITLE_CHAMELEON, text::TITLE_CHAMELEON_MEANING),
];

pub fn earned_by(cleared: usize) -> &'static Title {
    TITLES.iter().rfind(|title| title.stages <= cleared).unwrap_or(&TITLES[0])
}

pub fn next_after(cleared: usize) -> Option<&'static Title> {
    TITLES.iter().find(|title| title.stages > cleared)
}
