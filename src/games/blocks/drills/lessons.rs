//! The table of lessons.

use crate::{
    games::course::{Course, Lesson},
    rules::blocks::drills::Drill,
    text::{Message, blocks_drills as text},
};

const QUICK: [u16; 3] = [3, 6, 10];
const SLOW: [u16; 3] = [1, 3, 5];

const fn lesson(id: &'static str, [chapter, title, about, goal]: [Message; 4], runs: [u16; 3]) -> Lesson {
    Lesson { id, chapter, title, about, goal, runs }
}

/// In the order of [`Drill::ALL`].
#[rustfmt::skip]
static LESSONS: [Lesson; Drill::ALL.len()] = [
    lesson("finesse", [text::CHAPTER_KEYS, text::FINESSE, text::FINESSE_ABOUT, text::FINESSE_GOAL], [10, 25, 50]),
    lesson("spin_in", [text::CHAPTER_SPINS, text::SPIN_IN, text::SPIN_IN_ABOUT, text::SPIN_IN_GOAL], QUICK),
    lesson("spin_double", [text::CHAPTER_SPINS, text::SPIN_DOUBLE, text::SPIN_DOUBLE_ABOUT, text::SPIN_DOUBLE_GOAL], SLOW),
    lesson("spin_triple", [text::CHAPTER_SPINS, text::SPIN_TRIPLE, text::SPIN_TRIPLE_ABOUT, text::SPIN_TRIPLE_GOAL], SLOW),
    lesson("clear_two", [text::CHAPTER_CLEARS, text::CLEAR_TWO, text::CLEAR_ABOUT, text::CLEAR_GOAL], QUICK),
    lesson("clear_four", [text::CHAPTER_CLEARS, text::CLEAR_FOUR, text::CLEAR_ABOUT, text::CLEAR_GOAL], SLOW),
    lesson("clear_six", [text::CHAPTER_CLEARS, text::CLEAR_SIX, text::CLEAR_ABOUT, text::CLEAR_GOAL], SLOW),
    lesson("combo_four", [text::CHAPTER_COMBOS, text::COMBO_FOUR, text::COMBO_ABOUT, text::COMBO_GOAL], SLOW),
    lesson("combo_seven", [text::CHAPTER_COMBOS, text::COMBO_SEVEN, text::COMBO_ABOUT, text::COMBO_GOAL], SLOW),
    lesson("opener_double", [text::CHAPTER_OPENERS, text::OPENER_DOUBLE, text::OPENER_DOUBLE_ABOUT, text::OPENER_DOUBLE_GOAL], SLOW),
    lesson("opener_triple", [text::CHAPTER_OPENERS, text::OPENER_TRIPLE, text::OPENER_TRIPLE_ABOUT, text::OPENER_TRIPLE_GOAL], SLOW),
    lesson("opener_clear", [text::CHAPTER_OPENERS, text::OPENER_CLEAR, text::OPENER_CLEAR_ABOUT, text::OPENER_CLEAR_GOAL], SLOW),
    lesson("own", [text::CHAPTER_OWN, text::OWN, text::OWN_ABOUT, text::OWN_GOAL], SLOW),
];

pub static COURSE: Course = Course { title: text::MODE, lessons: &LESSONS };

pub fn lesson_of(drill: Drill) -> &'static Lesson {
    &LESSONS[drill as usize]
}

/// The picture beside the list, top row first: `#` is garbage, `+` a ghost, and a letter a cell of that piece.
pub fn example_of(drill: Drill) -> &'static [&'static str] {
    match drill {
        Drill::Finesse => {
            &["....t.....", "...ttt....", "..........", "..........", "+.........", "++........", "+........."]
        }
        Drill::SpinIn => &["####.....#", "###ttt####", "####t#####"],
        Drill::SpinDouble => &["###zz.....", "####zz..oo", "#####tttoo", "######t###"],
        Drill::SpinTriple => &[".....ll...", "......l...", "#####tl###", "####tt####", "#####t####"],
        Drill::ClearTwo => &["###jjj####", "###ooj####", "###oo#####"],
        Drill::ClearFour => &["###iiiioo#", "###lzz#oo#", "###l#zz###", "###ll#####"],
        Drill::ClearSix => &["#iiiilll##", "#oozzljj##", "#ootzzj###", "##ttt#j###"],
        Drill::ComboFour => &["###....###", "###....###", "###.ttt###", "#####t####"],
        Drill::ComboSeven => {
            &["######....", "######....", "######....", "######....", "######....", "######.jjj", "#########j"]
        }
        Drill::OpenerDouble => &["...jjj....", "l..zzjs...", "l...zzssoo", "ll.iiiisoo"],
        Drill::OpenerTriple => {
            &["..ll...ss.", "...lzzss.i", "jj.ltzzooi", "j..tttiooi", "j...ssizzi", "oo.sslijzz", "oo.lllijjj"]
        }
        Drill::OpenerClear => &["lll.....ss", "loo....sst", "joo...zztt", "jjj....zzt"],
        Drill::Own => &["#.........", "##...s....", "###..ss.#.", "####.#s##.", "#########."],
    }
}
