//! Serves each exercise as it is wanted.

use crate::{
    games::{Play, blocks::memory::Memory},
    rules::blocks::{
        drills::{Aim, Drill, DrillAction, Drills, Exercise, Generator, Sources},
        position::Position,
        reach::Placement,
    },
};

#[derive(Default)]
pub struct Supply {
    /// What the player brought to this visit, once it has been seen.
    memory: Option<Memory>,
    generator: Option<Generator>,
    last: Option<Exercise>,
}

/// Whether there is anything to serve. Only the player's own positions can be lacking.
pub fn is_stocked(drill: Drill, memory: &Memory) -> bool {
    drill != Drill::Own || own_exercises(memory).next().is_some()
}

/// The positions that reviews have kept, if their better move can be reached from a new piece.
fn own_exercises(memory: &Memory) -> impl Iterator<Item = Exercise> {
    let exercises = memory.slips.all().iter().map(|slip| Exercise {
        start: Position { stack: slip.stack.clone(), hold: slip.hold, queue: slip.queue.clone(), chain: slip.chain },
        aim: Aim::BestPlace,
        solution: vec![Placement { piece: slip.better, spin: slip.better_spin }],
        outlined: 0,
    });
    exercises.filter(|exercise| exercise.prove().is_ok())
}

impl Supply {
    pub fn learn(&mut self, memory: &Memory) {
        self.memory.get_or_insert_with(|| memory.clone());
    }

    pub fn has(&self, drill: Drill) -> bool {
        self.memory.as_ref().map_or(drill != Drill::Own, |memory| is_stocked(drill, memory))
    }

    /// Looks for a tick, if an exercise is wanted.
    pub fn tick(&mut self, play: &mut Play<Drills>) {
        let drills = play.rules();
        let Some((drill, memory)) = drills.drill().filter(|_| drills.wants_exercise()).zip(self.memory.as_ref()) else {
            self.generator = None;
            return;
        };
        let faults = memory.learning.after(drills).faults;
        let generator = self.generator.get_or_insert_with(|| {
            let own = if drill == Drill::Own { own_exercises(memory).collect() } else { Vec::new() };
            Generator::new(drill, Sources { faults: faults.clone(), own, last: self.last.clone() }, drills.rng())
        });
        if let Some(exercise) = generator.advance() {
            let weight = exercise
                .solution
                .first()
                .filter(|_| drill == Drill::Finesse)
                .map_or(0, |target| faults.weight(target.piece));
            (self.generator, self.last) = (None, Some(exercise.clone()));
            play.act(DrillAction::Serve(Box::new(exercise), weight)).ok();
        }
    }
}
