//! A value that changes over a voice's life: its frequency or its gain.

/// How a curve gets to a point from the one before.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Approach {
    #[default]
    Jump,
    Linear,
    Exponential,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Knot {
    pub approach: Approach,
    pub value: f32,
    /// Seconds from the start of the voice.
    pub time: f32,
}

/// A first value and the knots that follow it, in time order.
#[derive(Clone, Debug, PartialEq)]
pub struct Curve {
    pub start: f32,
    pub knots: Vec<Knot>,
}

impl Curve {
    pub fn flat(value: f32) -> Self {
        Self { start: value, knots: Vec::new() }
    }

    pub fn duration(&self) -> f32 {
        self.knots.last().map_or(0.0, |knot| knot.time)
    }
}

/// Reads a curve one sample at a time, with one multiply and one add each.
#[derive(Clone, Copy)]
pub struct CurveReader<'a> {
    ahead: &'a [Knot],
    value: f64,
    factor: f64,
    step: f64,
    /// The sample on which the first knot ahead is reached.
    arrival: u32,
}

impl<'a> CurveReader<'a> {
    pub fn new(curve: &'a Curve, rate: f32) -> Self {
        let mut reader = Self { ahead: &curve.knots, value: curve.start.into(), factor: 1.0, step: 0.0, arrival: 0 };
        reader.aim(0, rate);
        reader
    }

    /// The value at `sample`. Call it for each sample in turn.
    #[inline]
    pub fn next(&mut self, sample: u32, rate: f32) -> f32 {
        while let ([reached, rest @ ..], true) = (self.ahead, sample >= self.arrival) {
            (self.value, self.ahead) = (reached.value.into(), rest);
            self.aim(sample, rate);
        }
        let value = self.value;
        self.value = value * self.factor + self.step;
        value as f32
    }

    fn aim(&mut self, sample: u32, rate: f32) {
        (self.factor, self.step) = (1.0, 0.0);
        let Some(knot) = self.ahead.first() else { return };
        self.arrival = (knot.time * rate).round() as u32;
        let (samples, target) = (f64::from(self.arrival.saturating_sub(sample).max(1)), f64::from(knot.value));
        match knot.approach {
            Approach::Jump => {}
            Approach::Linear => self.step = (target - self.value) / samples,
            Approach::Exponential => self.factor = libm::pow(target / self.value, samples.recip()),
        }
    }
}
