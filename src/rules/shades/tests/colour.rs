//! Reading colours, and simulating colour blindness.

use crate::rules::{
    Rng,
    shades::colour::{Linear, Observer, Shade, Vision},
};

type Matrix = [[f64; 3]; 3];

/// What the projections derive from. They share no number with these.
const CONES_FROM_XYZ: Matrix = [[0.15514, 0.54312, -0.03286], [-0.15514, 0.45684, 0.03286], [0.0, 0.0, 1.0]];
const XYZ_FROM_RGB: [(Observer, Matrix); 2] = [
    (Observer::JuddVos, [[0.40957, 0.35504, 0.17917], [0.21339, 0.70674, 0.07987], [0.01863, 0.11462, 0.91237]]),
    (Observer::Cie1931, [[0.41246, 0.35758, 0.18044], [0.21267, 0.71515, 0.07218], [0.01933, 0.11919, 0.95030]]),
];

fn times(matrix: Matrix, vector: [f64; 3]) -> [f64; 3] {
    matrix.map(|row| row.iter().zip(vector).map(|(one, other)| one * other).sum())
}

fn are_close(one: [f64; 3], other: [f64; 3]) -> bool {
    one.iter().zip(other).all(|(one, other)| (one - other).abs() < 1e-4)
}

#[test]
fn a_simulation_changes_only_the_missing_cone_only_once_and_never_for_white() {
    let mut rng = Rng::new(1, "test");
    for (observer, xyz_from_rgb) in XYZ_FROM_RGB {
        let cones = |colour: Linear| times(CONES_FROM_XYZ, times(xyz_from_rgb, colour.into()));
        for (missing, vision) in [Vision::Protan, Vision::Deutan, Vision::Tritan].into_iter().enumerate() {
            let see = |colour| vision.simulate(colour, observer);
            assert!(are_close(see([1.0; 3].into()).into(), [1.0; 3]));
            for _ in 0..500 {
                let colour = Linear::new(rng.fraction(), rng.fraction(), rng.fraction());
                let mut expected = cones(colour);
                expected[missing] = cones(see(colour))[missing];
                assert!(are_close(cones(see(colour)), expected), "{vision:?} {observer:?} {colour:?}");
                assert!(are_close(see(see(colour)).into(), see(colour).into()), "{vision:?} {observer:?} {colour:?}");
            }
        }
    }
}

#[test]
fn only_six_hex_digits_make_a_colour() {
    assert_eq!(Shade::parse("#0aFf10"), Some(Shade([10, 255, 16])));
    for bad in ["", "0AFF10", "#0AFF1", "#0AFF100", "#+AFF10", "#0AFFé"] {
        assert_eq!(Shade::parse(bad), None, "{bad}");
    }
}
