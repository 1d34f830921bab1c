//! Keeps searches off the thread that answers everyone.

use std::panic::resume_unwind;

use tokio::sync::Semaphore;

use crate::family::Sum;
use crate::family::draw::Draw;
use crate::game::setup::Source;

/// Each search holds a processor and some megabytes, so the others wait their turn.
static RUNNING: Semaphore = Semaphore::const_new(2);

/// What it can take to solve some positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// Plain Nim has a formula, which takes less time than handing it to another thread would.
    Formula,
    Search,
}

impl Effort {
    pub fn of<'a>(positions: impl IntoIterator<Item = &'a Sum>) -> Self {
        if positions.into_iter().all(|position| position.nim().is_some()) { Self::Formula } else { Self::Search }
    }

    /// For drawing these starts.
    pub fn of_sources<'a>(sources: impl IntoIterator<Item = &'a Source>) -> Self {
        let is_searched = |source: &Source| matches!(source, Source::Drawn(Draw::Game(_) | Draw::Sum, _));
        if sources.into_iter().any(is_searched) { Self::Search } else { Self::Formula }
    }

    /// Does the work, on another thread if it may search. A panic in it comes back to the caller.
    pub async fn run<T: Send + 'static>(self, work: impl FnOnce() -> T + Send + 'static) -> T {
        if self == Self::Formula {
            return work();
        }
        let permit = RUNNING.acquire().await;
        let search = tokio::task::spawn_blocking(move || {
            let _held = permit;
            work()
        });
        match search.await.map_err(tokio::task::JoinError::try_into_panic) {
            Ok(done) => done,
            Err(Ok(panic)) => resume_unwind(panic),
            // The runtime is shutting down, and is about to drop this task.
            Err(Err(_)) => std::future::pending().await,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};
    use std::thread;
    use std::time::Duration;

    use super::*;

    #[tokio::test]
    async fn searches_run_on_other_threads_and_two_at_most_at_once() {
        static AT_ONCE: AtomicUsize = AtomicUsize::new(0);
        let search = || {
            let others = AT_ONCE.fetch_add(1, Ordering::SeqCst);
            thread::sleep(Duration::from_millis(5));
            AT_ONCE.fetch_sub(1, Ordering::SeqCst);
            (others, thread::current().id())
        };
        let searches = futures_util::future::join_all((0..8).map(|_| Effort::Search.run(search))).await;
        assert!(searches.iter().all(|&(others, id)| others < 2 && id != thread::current().id()), "{searches:?}");
        assert_eq!(Effort::Formula.run(search).await.1, thread::current().id());
    }
}
