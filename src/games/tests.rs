//! What all games share.

use serde_json::json;

use super::action_list::ActionList;

#[test]
fn a_list_of_actions_is_one_json_array_wherever_its_pieces_end() {
    let actions: Vec<(u32, String)> = (0..3000).map(|tick| (tick, format!("[{tick}]"))).collect();
    let mut so_far = ActionList::default();
    for length in [0, 1, 1023, 1024, 1025, 2048, 3000] {
        let actions = &actions[..length];
        let before = so_far.completed(actions);
        so_far.catch_up(actions);
        for list in [before, so_far.completed(actions)] {
            let text = serde_json::to_string(&list).unwrap();
            assert_eq!(text, json!(actions).to_string());
            let read: ActionList = serde_json::from_str(&text).unwrap();
            assert_eq!((read.parse::<(u32, String)>().unwrap(), read.is_empty()), (actions.to_vec(), length == 0));
        }
    }
}

#[test]
fn only_an_array_is_a_list_of_actions() {
    assert!(serde_json::from_str::<ActionList>("[\n]").unwrap().is_empty());
    assert!(["{}", "\"[]\"", "3"].iter().all(|text| serde_json::from_str::<ActionList>(text).is_err()));
}
