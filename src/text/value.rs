//! The numbers and names that go into a message.

use std::borrow::Cow;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Value<'a> {
    /// It chooses a plural, and is written with its thousands marked. Pass a seed or a year as text.
    Number(i64),
    Text(Cow<'a, str>),
}

impl Value<'_> {
    pub fn to_static(&self) -> Value<'static> {
        match self {
            Self::Number(number) => Value::Number(*number),
            Self::Text(text) => Value::Text(Cow::Owned(text.to_string())),
        }
    }
}

/// What a message's field may hold.
pub trait ToValue {
    fn to_value(&self) -> Value<'_>;
}

macro_rules! numbers {
    ($($integer:ty)*) => {$(
        impl ToValue for $integer {
            fn to_value(&self) -> Value<'_> {
                Value::Number(i64::try_from(i128::from(*self)).unwrap_or(i64::MAX))
            }
        }
    )*};
}

numbers!(u8 u16 u32 u64 i32 i64);

impl ToValue for usize {
    fn to_value(&self) -> Value<'_> {
        Value::Number(i64::try_from(*self).unwrap_or(i64::MAX))
    }
}

impl ToValue for str {
    fn to_value(&self) -> Value<'_> {
        Value::Text(self.into())
    }
}

impl ToValue for String {
    fn to_value(&self) -> Value<'_> {
        self.as_str().to_value()
    }
}

impl<T: ToValue + ?Sized> ToValue for &T {
    fn to_value(&self) -> Value<'_> {
        (**self).to_value()
    }
}

/// `1,234,567`
pub fn thousands(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        higher => format!("{},{:03}", thousands(higher), number % 1000),
    }
}
