//! A soft echo that bounces from left to right.

const DELAY_SECONDS: f32 = 0.19;
const FEEDBACK: f32 = 0.42;
/// How much treble each repeat keeps.
const BRIGHTNESS: f32 = 0.35;

pub struct Echo {
    line: Vec<[f32; 2]>,
    position: usize,
    softened: f32,
}

impl Echo {
    pub fn new(rate: f32) -> Self {
        Self { line: vec![[0.0; 2]; ((rate * DELAY_SECONDS) as usize).max(1)], position: 0, softened: 0.0 }
    }

    /// Takes one sample in, and gives the left and right repeats.
    pub fn next(&mut self, input: f32) -> [f32; 2] {
        let [left, right] = self.line[self.position];
        self.softened += (input + right * FEEDBACK - self.softened) * BRIGHTNESS;
        // Left to decay for ever, it would reach the denormal numbers, which are slow.
        if self.softened.abs() < 1e-9 {
            self.softened = 0.0;
        }
        self.line[self.position] = [self.softened, left * FEEDBACK];
        self.position = if self.position + 1 == self.line.len() { 0 } else { self.position + 1 };
        [left, right]
    }
}
