//! Asks the system how much memory is free.

/// The bytes that this process can still fill. Linux grants more than that, and then kills the
/// process that uses it.
#[cfg(target_os = "linux")]
pub(crate) fn free_bytes() -> Option<u64> {
    let mut system = sysinfo::System::new();
    system.refresh_memory();
    // Without `/proc` every figure is 0.
    (system.total_memory() > 0).then(|| {
        let container = system.cgroup_limits().map(|it| it.total_memory.saturating_sub(it.rss));
        system.available_memory().min(container.unwrap_or(u64::MAX))
    })
}

/// Other systems refuse the allocation itself, or swap.
#[cfg(not(target_os = "linux"))]
pub(crate) fn free_bytes() -> Option<u64> {
    None
}
