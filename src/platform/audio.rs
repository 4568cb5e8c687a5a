//! The sound card, through `cpal`. A thread of its own opens the stream and
//! opens it again whenever it is lost; meanwhile the games play on in silence.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use cpal::{
    BufferSize, ErrorKind, FromSample, SampleFormat, SizedSample, Stream, StreamConfig,
    traits::{DeviceTrait, HostTrait, StreamTrait},
};
use rtrb::{Consumer, Producer, RingBuffer};

use crate::synth::{Cue, Mixer};

/// Samples a callback, about 11 ms. Some devices' defaults are seconds long.
const BUFFER: u32 = 512;
const QUEUE: usize = 256;
const CLOSING: Duration = Duration::from_millis(250);
const CHECK_EVERY: Duration = Duration::from_secs(1);
/// A stream that has asked for nothing in this many checks is dead. A sound
/// server that is waking its device can take two seconds.
const MAX_SILENT_CHECKS: u32 = 4;

pub struct Audio {
    is_wanted: mpsc::Sender<bool>,
    news: mpsc::Receiver<Result<Producer<Cue>, String>>,
    queue: Option<Producer<Cue>>,
    /// What a new stream must be told to carry on.
    volume: Option<Cue>,
    music: Option<Cue>,
    has_complained: bool,
}

impl Audio {
    pub fn start() -> Self {
        let ((is_wanted, wishes), (report, news)) = (mpsc::channel(), mpsc::channel());
        thread::spawn(move || supervise(&wishes, &report));
        Self { is_wanted, news, queue: None, volume: None, music: None, has_complained: false }
    }

    /// Waits a moment for the stream to close, so that the program does not end under a driver that is still running.
    pub fn stop(self) {
        drop(self.is_wanted);
        while self.news.recv_timeout(CLOSING).is_ok() {}
    }

    /// An unwanted stream is closed, so that it costs nothing.
    pub fn set_wanted(&self, is_wanted: bool) {
        let _ = self.is_wanted.send(is_wanted);
    }

    /// Passes on a tick's cues. The first fault after sound has worked, or at the start, is returned.
    pub fn play(&mut self, mut cues: Vec<Cue>) -> Option<String> {
        let mut complaint = None;
        while let Ok(news) = self.news.try_recv() {
            let is_new_fault = !std::mem::replace(&mut self.has_complained, news.is_err());
            complaint = complaint.or(news.as_ref().err().filter(|_| is_new_fault).cloned());
            self.queue = news.ok();
            cues.splice(..0, self.volume.into_iter().chain(self.music));
        }
        for cue in cues {
            match cue {
                Cue::Volume { .. } => self.volume = Some(cue),
                Cue::Music(_) => self.music = Some(cue),
                Cue::Play(_) | Cue::Sting(_) => {}
            }
            // Only a stream that has died lets its queue fill.
            let _ = self.queue.as_mut().map(|queue| queue.push(cue));
        }
        complaint
    }
}

fn supervise(wishes: &mpsc::Receiver<bool>, report: &mpsc::Sender<Result<Producer<Cue>, String>>) {
    let (mut open, mut is_wanted, mut silent_checks) = (None::<Output>, true, 0);
    loop {
        if let Some(output) = &open {
            silent_checks = if output.health.has_run.swap(false, Relaxed) { 0 } else { silent_checks + 1 };
            if !is_wanted || output.health.has_failed.load(Relaxed) || silent_checks >= MAX_SILENT_CHECKS {
                (open, silent_checks) = (None, 0);
            }
        }
        if open.is_none() && is_wanted {
            let _ = report.send(Output::open().map(|(output, queue)| {
                open = Some(output);
                queue
            }));
        }
        match wishes.recv_timeout(CHECK_EVERY) {
            Ok(wish) => is_wanted = wish,
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

/// Errors come in floods, so callbacks only raise flags.
#[derive(Default)]
struct Health {
    has_run: AtomicBool,
    has_failed: AtomicBool,
}

/// A stream that is playing.
pub struct Output {
    _stream: Stream,
    health: Arc<Health>,
    pub description: String,
}

impl Output {
    pub fn open() -> Result<(Self, Producer<Cue>), String> {
        // ALSA would print a screenful on every try; this gathers it instead.
        #[cfg(target_os = "linux")]
        let _chatter = alsa::Output::local_error_handler();
        let device = cpal::default_host().default_output_device().ok_or(crate::text::window::NO_SOUND_DEVICE)?;
        let supported = device.default_output_config().map_err(|error| error.kind().to_string())?;
        let format = supported.sample_format();
        let attempt = |buffer_size| {
            let config = StreamConfig { buffer_size, ..supported.config() };
            let description = format!("{device}, {} Hz, {} channels, {format}", config.sample_rate, config.channels);
            let (health, (queue, cues)) = (Arc::default(), RingBuffer::new(QUEUE));
            let build = match format {
                SampleFormat::I8 => build::<i8>,
                SampleFormat::I16 => build::<i16>,
                SampleFormat::I24 => build::<cpal::I24>,
                SampleFormat::I32 => build::<i32>,
                SampleFormat::U8 => build::<u8>,
                SampleFormat::U16 => build::<u16>,
                SampleFormat::U32 => build::<u32>,
                SampleFormat::F64 => build::<f64>,
                _ => build::<f32>,
            };
            let stream = build(&device, config, cues, &health)?;
            stream.play()?;
            Ok((Self { _stream: stream, health, description }, queue))
        };
        attempt(BufferSize::Fixed(BUFFER))
            .or_else(|_: cpal::Error| attempt(BufferSize::Default))
            .map_err(|error| error.to_string())
    }
}

fn build<T: SizedSample + FromSample<f32>>(
    device: &cpal::Device,
    config: StreamConfig,
    mut cues: Consumer<Cue>,
    health: &Arc<Health>,
) -> Result<Stream, cpal::Error> {
    let (mut mixer, channels) = (Mixer::new(config.sample_rate), usize::from(config.channels));
    let (on_data, on_error) = (Arc::clone(health), Arc::clone(health));
    let fill = move |out: &mut [T], _: &cpal::OutputCallbackInfo| {
        on_data.has_run.store(true, Relaxed);
        while let Ok(cue) = cues.pop() {
            mixer.cue(cue);
        }
        write_samples(&mut mixer, out, channels);
    };
    let fail = move |error: cpal::Error| {
        let is_fatal = !matches!(error.kind(), ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied);
        on_error.has_failed.fetch_or(is_fatal, Relaxed);
    };
    device.build_output_stream(config, fill, fail, None)
}

/// Mono gets both sides; channels past the second get silence.
pub(super) fn write_samples<T: SizedSample + FromSample<f32>>(mixer: &mut Mixer, out: &mut [T], channels: usize) {
    let mut block = [[0.0; 2]; BUFFER as usize];
    for out in out.chunks_mut(block.len() * channels) {
        let block = &mut block[..out.len() / channels];
        mixer.render(block);
        for (out, &mut [left, right]) in out.chunks_mut(channels).zip(block) {
            let sides = if channels == 1 { [(left + right) / 2.0, 0.0] } else { [left, right] };
            for (channel, sample) in out.iter_mut().enumerate() {
                *sample = T::from_sample(sides.get(channel).copied().unwrap_or(0.0));
            }
        }
    }
}
