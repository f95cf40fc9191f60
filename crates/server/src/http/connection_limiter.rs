//! Limits the number of open sockets or connections, in total and per address.

use std::{collections::HashMap, net::IpAddr, sync::Arc};

use parking_lot::Mutex;

pub struct ConnectionLimiter {
    max_total: usize,
    max_per_address: usize,
    /// The total, and the count for each address.
    counts: Mutex<(usize, HashMap<IpAddr, usize>)>,
}

/// Which limit has been reached.
pub enum LimitReached {
    Total,
    PerAddress,
}

/// Counts as one open connection until it is dropped.
pub struct Permit(Arc<ConnectionLimiter>, IpAddr);

impl ConnectionLimiter {
    pub fn new(max_total: usize, max_per_address: usize) -> Arc<Self> {
        Arc::new(Self { max_total, max_per_address, counts: Mutex::default() })
    }

    pub fn acquire(self: &Arc<Self>, address: IpAddr) -> Result<Permit, LimitReached> {
        let (total, by_address) = &mut *self.counts.lock();
        if *total >= self.max_total {
            return Err(LimitReached::Total);
        }
        if by_address.get(&address).copied().unwrap_or(0) >= self.max_per_address {
            return Err(LimitReached::PerAddress);
        }
        *total += 1;
        *by_address.entry(address).or_default() += 1;
        Ok(Permit(self.clone(), address))
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let (total, by_address) = &mut *self.0.counts.lock();
        *total -= 1;
        match by_address.get_mut(&self.1) {
            Some(count) if *count > 1 => *count -= 1,
            _ => _ = by_address.remove(&self.1),
        }
    }
}
