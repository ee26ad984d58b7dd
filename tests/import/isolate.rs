use owls_parlour::engine::games::GameId::Isolate;

use crate::{all_give, all_refused};

#[test]
fn turns_as_people_write_them() {
    let texts = [
        "d2xd6 c6xd3 e3xb5",
        "D2XD6, C6XD3, E3XB5",
        "d2×d6 c6×d3 e3×b5",
        "d2 x d6; c6 x d3; e3 x b5",
        "d2/d6 c6/d3 e3/b5",
        "d2-d6 c6-d3 e3-b5",
        "d2 (d6) c6 (d3) e3 (b5)",
        "d2xd6c6xd3e3xb5",
        "d2d6 c6d3 e3b5",
        "d2xd6\nc6xd3\ne3xb5",
        "d2xd6 c6xd3\ne3xb5",
        "d2xd6 c6x\nd3 e3\nxb5",
        "1. d2xd6 c6xd3\n2. e3xb5 1-0",
        "Penguins, 3 May\n\nBlue Hat: d2xd6\nCrest: c6xd3\nBlue Hat: e3xb5",
    ];
    all_give(Isolate, "d2xd6 c6xd3 e3xb5", &texts);
}

#[test]
fn several_games() {
    let texts = ["d2xd6 c6xd3\nd2xa1 d6xa2", "d2xd6\nc6xd3\n\nd2xa1\nd6xa2"];
    all_give(Isolate, "d2xd6 c6xd3 / d2xa1 d6xa2", &texts);
}

#[test]
fn nothing_is_dropped_in_silence() {
    all_refused(
        Isolate,
        &[
            ("d2xd6 c6", "line 1, move 2, c6 is not a turn"),
            ("d2xd6\nc6x", "line 2, move 2, c6x is not a turn"),
            ("d2 c6xd3 e3", "line 1, move 1, d2 is not a turn"),
            ("d2xd6 c6xd8", "line 1, move 2, c6xd8 goes off the board"),
            ("d2xd6\nd6xa1", "line 2, move 2, d6xa1 needs a tile"),
            ("d2xd6 c6xd3\nc1xa1 c7xa2", "line 2, move 3, c1xa1 is ambiguous"),
        ],
    );
}
