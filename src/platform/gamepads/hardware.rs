//! A device as its system describes it, before anything is known of what its controls are for.

/// Each system numbers controls in its own way. This is a value, not a `cfg`, so that all three are tested on any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    Linux,
    Windows,
    MacOs,
}

/// The codes that gilrs gives to a system's usual controls.
pub struct Codes {
    /// Across, then down.
    pub left_stick: [u32; 2],
    pub right_stick_y: u32,
    /// The first hat's axis across. Its axis down is the next code, and then come any other hats.
    pub hat: u32,
    /// The last axis of the last hat.
    pub last_hat: u32,
    /// Up, down, left and right, as keys.
    pub dpad: [u32; 4],
    /// Axes that gilrs takes for shoulder buttons on a device that it does not know.
    pub shoulder_axes: &'static [u32],
}

impl System {
    pub const HERE: Self = if cfg!(target_os = "windows") {
        Self::Windows
    } else if cfg!(target_os = "macos") {
        Self::MacOs
    } else {
        Self::Linux
    };

    pub const fn name_in_database(self) -> &'static str {
        match self {
            Self::Linux => "Linux",
            Self::Windows => "Windows",
            Self::MacOs => "Mac OS X",
        }
    }

    /// The upper half of a code is its kind: evdev's event type, Windows's kind of control, or the HID usage page.
    pub const fn codes(self) -> Codes {
        match self {
            Self::Linux => Codes {
                left_stick: [0x3_0000, 0x3_0001],
                right_stick_y: 0x3_0004,
                hat: 0x3_0010,
                last_hat: 0x3_0017,
                dpad: [0x1_0220, 0x1_0221, 0x1_0222, 0x1_0223],
                shoulder_axes: &[0x3_0012, 0x3_0013, 0x3_0014, 0x3_0015],
            },
            Self::Windows => Codes {
                left_stick: [0x1_0000, 0x1_0001],
                right_stick_y: 0x1_0005,
                hat: 0x2_0000,
                last_hat: 0x2_FFFF,
                dpad: [u32::MAX - 3, u32::MAX - 1, u32::MAX, u32::MAX - 2],
                shoulder_axes: &[0x1_0003, 0x1_0004, 0x1_0006, 0x1_0007],
            },
            Self::MacOs => Codes {
                left_stick: [0x1_0030, 0x1_0031],
                right_stick_y: 0x1_0035,
                hat: 0x1_0039,
                last_hat: 0x1_003A,
                dpad: [0x9_0010, 0x9_0011, 0x9_0012, 0x9_0013],
                shoulder_axes: &[0x2_00C4, 0x2_00C5],
            },
        }
    }
}

/// On every system, an axis is low to the left and at the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Low,
    High,
}

impl End {
    pub const fn opposite(self) -> Self {
        match self {
            Self::Low => Self::High,
            Self::High => Self::Low,
        }
    }
}

/// Something that can be pressed, by its code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Key(u32),
    Axis(u32, End),
}

#[derive(Clone, Copy, Debug)]
pub struct Axis {
    pub code: u32,
    pub min: i32,
    pub max: i32,
}

impl Axis {
    /// How far `value` is from the middle towards `end`, which is at 1.
    pub fn travel(self, value: i32, end: End) -> f32 {
        let (min, max) = (f64::from(self.min), f64::from(self.max));
        let position = if min < max { (2.0 * f64::from(value) - min - max) / (max - min) } else { 0.0 };
        let position = position.clamp(-1.0, 1.0) as f32;
        if end == End::High { position } else { -position }
    }
}

/// SDL's name for a make of device: bus, checksum, vendor, product and revision.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guid(pub u128);

#[derive(Clone, Debug)]
pub struct Hardware {
    pub system: System,
    pub guid: Guid,
    pub name: String,
    pub vendor: u16,
    pub product: u16,
    pub keys: Vec<u32>,
    pub axes: Vec<Axis>,
}

impl Hardware {
    pub fn has(&self, control: Control) -> bool {
        match control {
            Control::Key(code) => self.keys.contains(&code),
            Control::Axis(code, _) => self.axis(code).is_some(),
        }
    }

    pub fn axis(&self, code: u32) -> Option<Axis> {
        self.axes.iter().copied().find(|axis| axis.code == code)
    }

    /// The key that SDL calls `b{number}`. On Linux it counts from the joystick buttons, and takes lower codes last.
    pub fn numbered_key(&self, number: usize) -> Option<u32> {
        const FIRST_JOYSTICK_BUTTON: u32 = 0x1_0120;
        let mut keys = self.keys.clone();
        if self.system == System::Linux {
            keys.sort_by_key(|&code| (code < FIRST_JOYSTICK_BUTTON, code));
        }
        keys.get(number).copied()
    }

    /// The axis that SDL calls `a{number}`. Unlike gilrs, it does not count hats.
    pub fn numbered_axis(&self, number: usize) -> Option<u32> {
        self.axes.iter().filter(|axis| !self.is_hat(axis)).map(|axis| axis.code).nth(number)
    }

    /// The axes, across and down, of the hat that SDL calls `h{number}`.
    pub fn numbered_hat(&self, number: usize) -> Option<[u32; 2]> {
        let first = self.system.codes().hat;
        let hats = self.axes.iter().filter(|axis| self.is_hat(axis));
        let mut across: Vec<u32> = hats.map(|axis| axis.code - (axis.code - first) % 2).collect();
        across.dedup();
        across.get(number).map(|&across| [across, across + 1])
    }

    /// Some Linux drivers give hats' codes to analog triggers and touch pads.
    fn is_hat(&self, axis: &Axis) -> bool {
        let codes = self.system.codes();
        (codes.hat..=codes.last_hat).contains(&axis.code) && (axis.min, axis.max) == (-1, 1)
    }
}
