//! A replay as a run of frames, for an animation.

use crate::{
    arcade::data::Replay,
    games::{Audience, Context, Driver, Picture, Session},
    input::{Bindings, Device},
    raster::{Frame, palette::*},
    rules::TICKS_PER_SECOND,
    settings::Settings,
    text::console as text,
    ui::{BAR, Feedback, STAGE, format, theme::CAPTION},
};

pub const FRAMES_PER_SECOND: u32 = 20;
/// A longer game is sped up to fit, so that the file stays small enough to share.
const LONGEST_SECONDS: u32 = 60;
/// Frames for the last animation to play out in.
const ENDING: u32 = 2 * FRAMES_PER_SECOND;

pub struct ReplayFrames {
    session: Box<dyn Session>,
    caption: String,
    feedback: Feedback,
    ticks_per_frame: u32,
    frames_left: u32,
}

impl ReplayFrames {
    pub fn new(replay: &Replay) -> Result<Self, String> {
        let mut session = replay.play_out()?;
        let length = session.rules().position().1;
        session.seek(0);
        let speed = length.div_ceil(LONGEST_SECONDS * TICKS_PER_SECOND).max(1);
        let ticks_per_frame = speed * TICKS_PER_SECOND / FRAMES_PER_SECOND;
        let (game, mode, date) = (session.info().title, session.mode().title, replay.date.to_string());
        let caption = text::AnimationCaption { game, mode, date, speed }.text();
        Ok(Self {
            session,
            caption,
            feedback: Feedback::new(0),
            ticks_per_frame,
            frames_left: length.div_ceil(ticks_per_frame) + ENDING,
        })
    }

    pub fn frames_left(&self) -> u32 {
        self.frames_left
    }

    /// Draws the next frame, if there is one.
    pub fn next_frame(&mut self, frame: &mut Frame) -> bool {
        let Some(frames_left) = self.frames_left.checked_sub(1) else { return false };
        self.frames_left = frames_left;
        let (settings, bindings) = (&Settings::default(), &Bindings::default());
        let context = Context::new(settings, bindings, Device::Keyboard, Audience::Spectator);
        let mut canvas = frame.canvas();
        self.session.draw(Picture::Stage, context, &mut canvas.clipped(STAGE));
        canvas.fill(BAR, VOID);
        canvas.label(&self.caption, BAR.offset(6, 0), CAPTION.color(CLOUD));
        canvas.label(&format::clock(self.session.rules().position().0), BAR.offset(-6, 0), CAPTION.right());
        for _ in 0..self.ticks_per_frame {
            self.session.tick(Driver::Recording, context, &mut self.feedback);
            self.feedback.take();
        }
        true
    }
}
