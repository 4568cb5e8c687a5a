//! Each mock is a few lines of shell.

use std::{fs, time::Duration};

use serde_json::json;

use crate::{
    bot_process::{BotProcess, Patience},
    input::program::{Breakdown, News, Order},
};

const HELLO: &str = r#"echo '{"type":"info","name":"Mock"}'; read rules; echo '{"type":"ready"}'"#;
const PATIENT: Patience = Patience { to_start: Duration::from_secs(60), to_move: Duration::from_secs(60) };
const BRIEF: Duration = Duration::from_millis(50);

fn mock(script: &str, patience: Patience) -> BotProcess {
    BotProcess::start(["sh", "-c", script].map(String::from).into(), patience).unwrap()
}

fn ask(bot: &mut BotProcess, order: Order) -> News {
    bot.obey(order);
    bot.wait().unwrap()
}

fn ready() -> News {
    News::Ready("Mock".into())
}

#[test]
fn a_program_is_greeted_once_stopped_between_games_and_told_to_quit() {
    let log = tempfile::NamedTempFile::new().unwrap();
    let answer = r#"printf '\r\n{"type":"chat"}\r\n{"type":"suggestion","moves":[1,2],"extra":0}\r\n'"#;
    let script = format!(
        "{HELLO}; while read line; do echo $line >>'{}'; case $line in *suggest*) {answer};; esac; done",
        log.path().display()
    );
    let mut bot = mock(&script, PATIENT);
    assert_eq!(ask(&mut bot, Order::Greet), ready());
    bot.obey(Order::Start(json!(1)));
    bot.obey(Order::Start(json!(2)));
    assert_eq!(ask(&mut bot, Order::Greet), ready());
    bot.obey(Order::Start(json!(3)));
    bot.obey(Order::Suggest);
    assert_eq!(std::iter::repeat_with(|| bot.poll()).flatten().next(), Some(News::Moves(vec![json!(1), json!(2)])));
    drop(bot);
    let heard = fs::read_to_string(log.path()).unwrap().replace(['{', '}', '"'], "").replace("type:", "");
    assert!(
        "1 stop 2 stop 3 suggest quit ".starts_with(&heard.replace('\n', " ")) && heard.contains("suggest"),
        "{heard}"
    );
}

#[test]
fn each_way_of_failing_is_named_and_the_next_match_starts_afresh() {
    let failures = [
        ("exit 3", Breakdown::Died, "stopped running"),
        ("echo Thinking...", Breakdown::Garbled, "not JSON: Thinking..."),
        ("echo '[1]'", Breakdown::Garbled, "no `type`"),
        (r#"echo '{"type":"suggestion"}'"#, Breakdown::Garbled, "no `moves`"),
        (r#"echo '{"type":"ready"}'"#, Breakdown::Garbled, "out of turn"),
        ("printf %070000d 0", Breakdown::Garbled, "longer than 64 KB"),
        (r#"echo '{"type":"error","reason":"unsupported_rules"}'"#, Breakdown::Refused, "unsupported_rules"),
    ];
    for (misdeed, expected, words) in failures {
        let mut bot = mock(&format!("{HELLO}; read suggest; {misdeed}"), PATIENT);
        assert_eq!(ask(&mut bot, Order::Greet), ready());
        let news = ask(&mut bot, Order::Suggest);
        assert!(matches!(&news, News::Failed(how, cause) if *how == expected && cause.contains(words)), "{news:?}");
        assert_eq!(ask(&mut bot, Order::Greet), ready());
    }
}

#[test]
fn a_program_that_hangs_is_given_up_on_and_ended() {
    let mut silent = mock("while read line; do :; done", Patience { to_start: BRIEF, ..PATIENT });
    let hung = |owed| News::Failed(Breakdown::Hung, format!("it sent no `{owed}` within 0.05 s"));
    assert_eq!(ask(&mut silent, Order::Greet), hung("info"));

    // It ignores `quit`, and names itself by its process.
    let script = format!("{}; exec sleep 600", HELLO.replace("Mock", "'$$'"));
    let mut deaf = mock(&script, Patience { to_move: BRIEF, ..PATIENT });
    let News::Ready(process) = ask(&mut deaf, Order::Greet) else { panic!("it did not start") };
    deaf.obey(Order::Suggest);
    assert_eq!(std::iter::repeat_with(|| deaf.poll()).flatten().next(), Some(hung("suggestion")));
    drop(deaf);
    let look = std::process::Command::new("sh").args(["-c", &format!("kill -0 {process}")]).output().unwrap();
    assert!(!look.status.success(), "it is still running");
}

#[test]
fn an_answer_that_was_owed_to_the_last_match_never_reaches_the_next() {
    let script = format!(r#"{HELLO}; while read line; do echo '{{"type":"suggestion","moves":[1]}}'; done"#);
    let mut bot = mock(&script, PATIENT);
    ask(&mut bot, Order::Greet);
    bot.obey(Order::Suggest);
    assert_eq!((ask(&mut bot, Order::Greet), bot.poll()), (ready(), None));
}
