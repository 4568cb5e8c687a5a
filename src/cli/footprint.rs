//! What this process has used, where the system says: on Linux.

pub fn resident_kilobytes() -> Option<u64> {
    figure("status", "VmRSS:")
}

/// The part of that which is not the program's own file.
pub fn allocated_kilobytes() -> Option<u64> {
    figure("status", "RssAnon:")
}

/// By all its threads, to files or anywhere else.
pub fn bytes_written() -> Option<u64> {
    figure("io", "wchar:")
}

fn figure(file: &str, label: &str) -> Option<u64> {
    let figures = std::fs::read_to_string(format!("/proc/self/{file}")).ok()?;
    figures.lines().find_map(|line| line.strip_prefix(label)?.split_whitespace().next()?.parse().ok())
}
