//! The race against a ghost, as the console runs it.

use serde_json::{Value, json};

use super::rounds::{GAME, autoplay, with_context};
use crate::{
    games::{
        Context, Deal, Picture,
        blocks::{info::settings::GHOST_RACE, layout::aside::GHOST_FIELD},
    },
    raster::{Frame, WIDTH},
    settings::Settings,
};

#[test]
fn the_fastest_run_of_a_length_is_the_ghost_of_that_length_alone_unless_it_is_switched_off() {
    with_context(|context| {
        let run = autoplay("dig-10", context);
        let (time, remember) = (run.rules().outcome().unwrap().ticks, run.remembering(context.settings));
        let kept = |best: u32| {
            let mut memory = json!({"ghosts": {"dig-10": {"ticks": best}}});
            remember(&mut memory);
            memory
        };
        assert_eq!([time - 1, time + 1].map(|best| kept(best)["ghosts"]["dig-10"]["ticks"].clone()), [time - 1, time]);

        let shows_ghost = |id: &str, settings: &Settings| {
            let [with, without] = [kept(u32::MAX), Value::Null].map(|memory| {
                let session = GAME.deal(&Deal::new(GAME.info().mode(id).unwrap(), 2, settings), &memory)().unwrap();
                let mut frame = Frame::default();
                session.draw(
                    Picture::Stage,
                    Context::new(settings, context.bindings, context.device, context.audience),
                    &mut frame.canvas(),
                );
                frame.pixels()[((GHOST_FIELD.bottom() - 4) * WIDTH) as usize..][..WIDTH as usize].to_vec()
            });
            with != without
        };
        let mut alone = Settings::default();
        alone.set(&GHOST_RACE, 0);
        assert!(shows_ghost("dig-10", context.settings) && !shows_ghost("dig-10", &alone));
        assert!(!shows_ghost("dig", context.settings) && !shows_ghost("sprint-20", context.settings));
    });
}
