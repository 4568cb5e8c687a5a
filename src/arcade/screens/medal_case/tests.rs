//! Every game's table suits the case.

use std::collections::BTreeSet;

use super::{details::progress, layout};
use crate::{
    arcade::{data::Attempt, game_list::GAMES, medals::picture},
    games::{Aim, Metal},
    ui::{format, theme::BODY},
};

#[test]
fn every_table_is_in_order_fits_its_shelves_and_has_its_pictures() {
    for game in GAMES.iter().map(|game| game.info()) {
        let table = game.medals.table;
        assert!(table.is_sorted_by_key(|medal| medal.metal), "{}", game.id);
        assert_eq!(BTreeSet::from_iter(table.iter().map(|medal| medal.id)).len(), table.len(), "{}", game.id);
        assert_eq!(game.medals.pictures.whole().width(), picture::WHOLE.w * table.len() as i32, "{}", game.id);
        for metal in Metal::ALL {
            assert!((1..=5).contains(&table.iter().filter(|medal| medal.metal == metal).count()), "{}", game.id);
        }
    }
}

#[test]
fn every_medal_is_on_a_card_and_its_words_fit_and_give_its_aim() {
    for game in GAMES.iter().map(|game| game.info()) {
        for medal in game.medals.table {
            assert!(game.menu.cards.iter().any(|card| card.modes.contains(&medal.mode)), "{}", medal.id);
            assert!(BODY.width(&medal.title) <= 90, "{}", medal.id);
            let lines = BODY.wrap(&medal.task, layout::TASK.w).len() as i32;
            assert!(lines * BODY.line_height() <= layout::TASK.h, "{}", medal.id);
            let aim = match medal.aim {
                Aim::Once => continue,
                Aim::AtLeast(figure) | Aim::AtMost(figure) => format!(" {}", format::thousands(figure)),
                Aim::Within(seconds @ ..60) => format!(" {seconds} second"),
                Aim::Within(seconds) => format!(" {} minutes", seconds / 60),
            };
            assert!(medal.task.contains(&aim), "{} does not say{aim}", medal.id);
        }
    }
}

#[test]
fn progress_is_the_best_against_the_aim() {
    let shown = |aim, best: Option<u64>| {
        let (share, lines) = progress(aim, best.map(Attempt::Best));
        (share, lines.join("; "))
    };
    assert_eq!(shown(Aim::AtLeast(4), Some(3)), (0.75, "Best so far: 3; Aim: 4".into()));
    assert_eq!(shown(Aim::Within(45), Some(90 * 60)), (0.5, "Best so far: 1:30.00; Aim: 0:45.00".into()));
    assert_eq!(shown(Aim::Once, None), (0.0, "Not yet".into()));
}
