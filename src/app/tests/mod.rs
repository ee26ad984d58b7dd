//! The real plugins with no window, driven by input messages.

mod coaching;
mod collections;
mod cost;
mod course;
mod devices;
mod feel;
mod hands;
mod harness;
mod help;
mod keeping;
mod languages;
mod layouts;
mod links;
mod matches;
mod names;
mod school;
mod shape;
mod steadiness;
mod studying;
mod truthfulness;
mod turns;

const DRAWN_FLIP: &str = "c4c3f5f6f7c5e6f4e3d2g4e7d3g3b5f8e8a5e2h3g6f2f1b4h4d6c1g8c7g5d8g7b6f3a3b7b8\
    c6h2c2h6a4h8c8b3a7d1a8d7e1b2a2g1g2a1b1a6h1h7h5";
/// Dark passes before each of the last four moves.
const FOUR_PASSES: &str = "e6f4c3e7f7c6d7d3e3f6c5g8c7b2d6f3c2d8b3d2g7h8f5a4h7b4f2c8b8g6h5b7b6g5d1a6a5\
    e2b1g4b5g1g3c4g2h3h6a7f8f1e8c1a3h4h2a8a2a1e1h1";
const DRAWN_FOUR: &str = "544371246377733255361367224656545126114271";
/// Yellow wins with the last disc.
const FULL_FOUR: &str = "371674536743224664352465711623117147355522";
/// Crest loses.
const WON_ISOLATE: &str = "c1xa3 c6xe2 c2xg4 d7xa2 d2xg7 e6xf3 c3xc1 e7xg6 b2xc2 e6xb1 c3xc5 d5xc7 \
    d2xd4 d6xc3 e3xg5 e5xa5 f4xb2 f5xa4 e5xd2 f6xb6 e6xf4 f5xb5 f6xg2 e6xg3 f7xe5 d5xe6 f6xe3 \
    c4xf7 f5xd1 d3xd7 e4xa6 c4xd3 d5xe7 b3xf1 c4xc6 b4xa1 b3xc4";
