use std::{
    io::{self, Read, Write},
    net::{Shutdown, SocketAddr, TcpListener, TcpStream},
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
        mpsc,
    },
    thread,
    time::{Duration, Instant},
};

/// Passes TCP connections on to a loopback port after a delay, as a long network path would.
pub struct DelayRelay {
    address: SocketAddr,
    one_way_micros: Arc<AtomicU64>,
}

impl DelayRelay {
    /// Listens on a free port until this process ends.
    pub fn to(port: u16, round_trip_millis: u64) -> io::Result<Self> {
        let listener = TcpListener::bind("127.0.0.1:0")?;
        let this = Self { address: listener.local_addr()?, one_way_micros: Arc::default() };
        this.set_round_trip(round_trip_millis);
        let delay = this.one_way_micros.clone();
        thread::spawn(move || {
            for client in listener.incoming().flatten() {
                // On a failure the client's connection is dropped, which tells it so.
                let _ = TcpStream::connect(("127.0.0.1", port)).and_then(|server| {
                    forward(client.try_clone()?, server.try_clone()?, delay.clone())?;
                    forward(server, client, delay.clone())
                });
            }
        });
        Ok(this)
    }

    /// The port that it listens on.
    pub fn port(&self) -> u16 {
        self.address.port()
    }

    /// Changes the delay, also of open connections.
    pub fn set_round_trip(&self, millis: u64) {
        self.one_way_micros.store(millis * 500, Ordering::Relaxed);
    }
}

/// One thread reads and another writes, so that the delays of successive packets do not add up.
fn forward(mut from: TcpStream, mut to: TcpStream, micros: Arc<AtomicU64>) -> io::Result<()> {
    to.set_nodelay(true)?;
    let (sender, packets) = mpsc::channel::<(Instant, Vec<u8>)>();
    thread::spawn(move || {
        let mut buffer = [0; 16 * 1024];
        while let Ok(length @ 1..) = from.read(&mut buffer) {
            let due = Instant::now() + Duration::from_micros(micros.load(Ordering::Relaxed));
            if sender.send((due, buffer[..length].to_vec())).is_err() {
                break;
            }
        }
    });
    thread::spawn(move || {
        let _ = packets.iter().try_for_each(|(due, packet)| {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            to.write_all(&packet)
        });
        to.shutdown(Shutdown::Both)
    });
    Ok(())
}
