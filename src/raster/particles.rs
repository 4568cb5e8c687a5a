//! Sparks, dust and confetti.

use super::{Canvas, Color, Point, Rect};

/// More than this are dropped, so that no effect can slow a frame.
const MAX_PARTICLES: usize = 600;

/// A recipe for a spray of particles. Speeds are in pixels a tick.
#[derive(Clone, Copy, Debug)]
pub struct Burst {
    pub count: usize,
    pub colors: &'static [Color],
    /// The most that one moves in any direction, on top of `lift`.
    pub speed: f32,
    /// The upward speed that all start with.
    pub lift: f32,
    pub gravity: f32,
    /// The longest life in ticks; each lives between half and all of it.
    pub life: u32,
    /// The side of a new particle. It shrinks to one pixel as it ages.
    pub size: i32,
}

impl Burst {
    pub const SPARKS: Self =
        Self { count: 12, colors: &[super::palette::CREAM], speed: 2.0, lift: 0.5, gravity: 0.08, life: 30, size: 2 };

    pub const CONFETTI: Self = {
        use super::palette::{CYAN, GOLD, GREEN, PINK, RED, WHITE};
        let colors = &[GOLD, RED, CYAN, GREEN, PINK, WHITE];
        Self { count: 140, colors, speed: 3.5, lift: 3.0, gravity: 0.07, life: 120, size: 4 }
    };
}

#[derive(Clone, Debug)]
struct Particle {
    position: (f32, f32),
    velocity: (f32, f32),
    gravity: f32,
    age: u32,
    life: u32,
    size: i32,
    color: Color,
}

#[derive(Clone, Debug, Default)]
pub struct Particles(Vec<Particle>);

impl Particles {
    /// Starts `burst` from random places in `area`. `random` gives 0 to 1.
    pub fn spawn(&mut self, burst: &Burst, area: Rect, mut random: impl FnMut() -> f32) {
        for &color in burst.colors.iter().cycle().take(burst.count.min(MAX_PARTICLES - self.0.len())) {
            let mut spread = || (random() - random()) * burst.speed;
            let velocity = (spread(), spread() - burst.lift);
            let position = (area.x as f32 + random() * area.w as f32, area.y as f32 + random() * area.h as f32);
            let life = (burst.life as f32 * (0.5 + random() / 2.0)) as u32 + 1;
            self.0.push(Particle { position, velocity, gravity: burst.gravity, age: 0, life, size: burst.size, color });
        }
    }

    pub fn tick(&mut self) {
        const DRAG: f32 = 0.975;
        self.0.retain_mut(|particle| {
            let (dx, dy) = particle.velocity;
            particle.position = (particle.position.0 + dx, particle.position.1 + dy);
            particle.velocity = (dx * DRAG, dy * DRAG + particle.gravity);
            particle.age += 1;
            particle.age < particle.life
        });
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for particle in &self.0 {
            let size = particle.size - particle.size * particle.age as i32 / particle.life as i32;
            let at = Point::new(particle.position.0 as i32, particle.position.1 as i32);
            canvas.fill(Rect::around(at, size, size), particle.color);
        }
    }
}
