//! Lets long work be written as plain loops, and still be run a slice at a time.

use std::pin::Pin;
use std::task::{Context, Poll, Waker};

/// Ends the slice in hand.
pub async fn pause() {
    let mut has_paused = false;
    let poll = move |_: &mut Context| match std::mem::replace(&mut has_paused, true) {
        true => Poll::Ready(()),
        false => Poll::Pending,
    };
    std::future::poll_fn(poll).await;
}

pub struct Job<T>(Pin<Box<dyn Future<Output = T>>>);

impl<T> Job<T> {
    pub fn new(work: impl Future<Output = T> + 'static) -> Job<T> {
        Job(Box::pin(work))
    }

    /// Runs one slice, of about a millisecond or one assembly. Once it has given the result, it
    /// must not be called again.
    pub fn advance(&mut self) -> Option<T> {
        match self.0.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => Some(result),
            Poll::Pending => None,
        }
    }

    pub fn finish(mut self) -> T {
        loop {
            if let Some(result) = self.advance() {
                return result;
            }
        }
    }
}
