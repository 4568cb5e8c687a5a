// The sums of coverage.rs and scaler.rs, in the same whole numbers, so that both presenters show the same pixels.

struct Placement {
    // The picture's corner and size in the window.
    origin: vec2<i32>,
    size: vec2<i32>,
    // What scanlines take from each of its rows, in 256ths.
    darkness: array<i32>,
}

const WHOLE = 256;

// The frame, already turned.
@group(0) @binding(0) var frame: texture_2d<f32>;
@group(0) @binding(1) var<storage, read> placement: Placement;

// One triangle that covers the window.
@vertex
fn corner(@builtin(vertex_index) index: u32) -> @builtin(position) vec4<f32> {
    return vec4(select(-1.0, 3.0, index == 1u), select(-1.0, 3.0, index == 2u), 0.0, 1.0);
}

// How much of the picture's pixel `at` lies before an edge between the frame's pixels.
fn share_before(edge: i32, at: i32, picture: i32, frame_side: i32) -> i32 {
    return (WHOLE * clamp(edge * picture - at * frame_side, 0, frame_side) + frame_side / 2) / frame_side;
}

fn weight(pixel: i32, at: i32, picture: i32, frame_side: i32) -> i32 {
    return share_before(pixel + 1, at, picture, frame_side) - share_before(pixel, at, picture, frame_side);
}

@fragment
fn colour(@builtin(position) position: vec4<f32>) -> @location(0) vec4<f32> {
    let at = vec2<i32>(position.xy) - placement.origin;
    let picture = placement.size;
    if any(at < vec2(0)) || any(at >= picture) {
        return vec4(0.0, 0.0, 0.0, 1.0);
    }
    let frame_size = vec2<i32>(textureDimensions(frame));
    let first = at * frame_size / picture;
    let end = ((at + 1) * frame_size + picture - 1) / picture;
    var down = vec3(WHOLE / 2);
    for (var y = first.y; y < end.y; y++) {
        var across = vec3(WHOLE / 2);
        for (var x = first.x; x < end.x; x++) {
            let levels = vec3<i32>(round(255.0 * textureLoad(frame, vec2(x, y), 0).rgb));
            across += levels * weight(x, at.x, picture.x, frame_size.x);
        }
        down += across / WHOLE * weight(y, at.y, picture.y, frame_size.y);
    }
    let levels = down / WHOLE * (WHOLE - placement.darkness[at.y]) / WHOLE;
    return vec4(vec3<f32>(levels) / 255.0, 1.0);
}
