//! Searches as tasks on Bevy's async compute pool.

use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use owls_parlour::engine::protocol::{Reply, Request, answer};
use owls_parlour::engine::search::Control;

use crate::thinker::Searcher;

#[derive(Default)]
pub struct TaskSearcher(Option<Running>);

struct Running {
    id: u64,
    control: Control,
    task: Task<Result<Reply, String>>,
}

/// Dropping a task does not stop a loop that it is in.
impl Drop for Running {
    fn drop(&mut self) {
        self.control.stop();
    }
}

impl Searcher for TaskSearcher {
    fn start(&mut self, id: u64, request: &Request) {
        let (request, control) = (request.clone(), Control::default());
        let watched = control.clone();
        let task =
            AsyncComputeTaskPool::get().spawn(async move { Ok(answer(&request, &watched)?) });
        self.0 = Some(Running { id, control, task });
    }

    fn stop(&mut self) {
        self.0 = None;
    }

    fn poll(&mut self) -> Option<(u64, Result<Reply, String>)> {
        let reply = check_ready(&mut self.0.as_mut()?.task)?;
        Some((self.0.take()?.id, reply))
    }
}

#[cfg(test)]
mod tests {
    use bevy::tasks::TaskPool;
    use owls_parlour::engine::games::GameId;
    use owls_parlour::engine::protocol::Task;

    use super::*;

    #[test]
    fn a_stopped_search_is_told_to_stop_and_the_next_one_answers() {
        AsyncComputeTaskPool::get_or_init(TaskPool::default);
        let hint =
            |moves: &str| Request { game: GameId::Four, moves: moves.into(), task: Task::Hint };
        let mut searcher = TaskSearcher::default();
        searcher.start(1, &hint("17171"));
        let control = searcher.0.as_ref().unwrap().control.clone();
        searcher.stop();
        assert!(control.stopped());

        searcher.start(2, &hint("121212"));
        let (id, reply) = std::iter::repeat_with(|| searcher.poll()).flatten().next().unwrap();
        assert!(matches!((id, reply), (2, Ok(Reply::Advice(advice))) if advice.mv == "1"));
    }
}
