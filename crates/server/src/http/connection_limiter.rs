//! Limits the open sockets or connections, or the bytes that they hold, in total and per address.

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

/// Counts against the limits until it is dropped.
pub struct Permit {
    limiter: Arc<ConnectionLimiter>,
    address: IpAddr,
    amount: usize,
}

impl ConnectionLimiter {
    pub fn new(max_total: usize, max_per_address: usize) -> Arc<Self> {
        Arc::new(Self { max_total, max_per_address, counts: Mutex::default() })
    }

    pub fn acquire(self: &Arc<Self>, address: IpAddr) -> Result<Permit, LimitReached> {
        self.acquire_many(address, 1)
    }

    pub fn acquire_many(
        self: &Arc<Self>,
        address: IpAddr,
        amount: usize,
    ) -> Result<Permit, LimitReached> {
        let (total, by_address) = &mut *self.counts.lock();
        if amount > self.max_total - *total {
            return Err(LimitReached::Total);
        }
        if amount > self.max_per_address - by_address.get(&address).copied().unwrap_or(0) {
            return Err(LimitReached::PerAddress);
        }
        *total += amount;
        *by_address.entry(address).or_default() += amount;
        Ok(Permit { limiter: self.clone(), address, amount })
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let (total, by_address) = &mut *self.limiter.counts.lock();
        *total -= self.amount;
        match by_address.get_mut(&self.address) {
            Some(count) if *count > self.amount => *count -= self.amount,
            _ => _ = by_address.remove(&self.address),
        }
    }
}
