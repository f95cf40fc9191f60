//! One queue for the client's commands and the search's progress, so that a session can wait for
//! both at once.

use std::{
    collections::VecDeque,
    io::{self, BufReader, Read},
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::Instant,
};

use crate::Message;

pub(crate) enum Event {
    Command(Message),
    /// A line that was too long to keep.
    LineTooLong(io::Error),
    /// The input has closed or failed.
    Closed(io::Result<()>),
    /// An `info` line from the search.
    Progress(Message),
    /// The search has ended.
    Finished,
}

pub(crate) struct EventQueue {
    sender: Sender<Event>,
    receiver: Receiver<Event>,
    /// Events that arrived during a search, and are handled after it.
    backlog: VecDeque<Event>,
}

impl EventQueue {
    /// Reads `input` on a thread of its own, up to `quit` or the end.
    pub(crate) fn open(input: impl Read + Send + 'static) -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        let queue = Self { sender: sender.clone(), receiver, backlog: VecDeque::new() };
        let mut input = BufReader::new(input);
        thread::Builder::new().spawn(move || {
            loop {
                let (event, last) = match Message::read(&mut input) {
                    Ok(Some(message)) => {
                        let last = message.command() == "quit";
                        (Event::Command(message), last)
                    }
                    Err(error) if error.kind() == io::ErrorKind::FileTooLarge => {
                        (Event::LineTooLong(error), false)
                    }
                    ended => (Event::Closed(ended.map(drop)), true),
                };
                if sender.send(event).is_err() || last {
                    break;
                }
            }
        })?;
        Ok(queue)
    }

    pub(crate) fn sender(&self) -> Sender<Event> {
        self.sender.clone()
    }

    /// The next event, or `None` if there is none by `deadline`.
    pub(crate) fn next(&mut self, deadline: Option<Instant>) -> Option<Event> {
        self.backlog.pop_front().or_else(|| match deadline {
            Some(deadline) => {
                self.receiver.recv_timeout(deadline.checked_duration_since(Instant::now())?).ok()
            }
            None => self.receiver.recv().ok(),
        })
    }

    /// Puts `events` back at the front of the queue, in their order.
    pub(crate) fn put_back(&mut self, events: Vec<Event>) {
        events.into_iter().rev().for_each(|event| self.backlog.push_front(event));
    }
}
