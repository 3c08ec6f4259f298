//! One search from end to end: the call, a round on each ground, and the proofs.

use std::cell::RefCell;
use std::rc::Rc;

use program::{Problem, Subject};
use scene::Scene;
use tilemap::Edges;

use crate::call::{Call, Own};
use crate::front::{Front, SEARCHED};
use crate::ground::Ground;
use crate::listing::Syntax;
use crate::repertoire::Usage;
use crate::round::{Brief, Round};
use crate::{Progress, Request};

/// The work of all rounds together, and of a search for one answer.
const WORK: u64 = 200_000;
const BRIEF_WORK: u64 = 33_000;

const FIXED_ADDRESSES: &str =
    "It finds the map and its variables at fixed addresses, whatever it is given.";
const CHANGES_MORE: &str =
    "It changes registers that your routine keeps: see the top of its source.";
const MAP_MOVES: &str =
    "Your map follows your code. This routine needs it at the start of a page instead.";

pub async fn search(
    scene: Scene,
    request: Request,
    progress: Rc<RefCell<Progress>>,
) -> Result<(), Problem> {
    let machine = program::find_machine(&scene.machine)?;
    if request.code_at.is_some_and(|at| at & 0xFF != 0 || at > machine.cpu.address_mask()) {
        return Err(
            String::from("The code's address must be the start of a page, such as $C000.").into()
        );
    }
    let own = if request.through_context { None } else { Own::of(&scene, machine.cpu)? };
    let mut call = Call::new(&scene, machine, &request, own.as_ref())?;
    let named = own
        .is_some()
        .then(|| Subject::dialect(machine, &scene).name)
        .or(scene.dialect(machine.cpu.id()));
    let syntax = Syntax::named(request.dialect.as_deref().or(named).unwrap_or(""), machine.cpu);
    let taken = call.variables.iter().filter(|it| it.usage != Usage::Stacked).map(|it| it.address);
    let map_at = own.as_ref().map_or(scene.map_at, |own| own.map_at);
    let grounds = Ground::all(&scene, machine, &request, map_at, &Vec::from_iter(taken))?;
    let grounds = Vec::from_iter(grounds.into_iter().map(Rc::new));
    let [across, down] =
        [0, 1].map(|axis| call.inside(&grounds[0].level, axis)).map(|[first, last]| {
            u64::from((last - first + 1).unsigned_abs()).max(if call.checks_edges {
                256
            } else {
                0
            })
        });

    let mut front = Front::new(&request, across * down, &grounds[0], progress);
    let work = if request.quickest_only { BRIEF_WORK } else { WORK };
    let has_moved = own.as_ref().is_some_and(|own| own.has_floating_map);
    let is_given = own.is_some_and(|own| !own.convention.given.is_empty());
    let mut notes = Vec::from_iter(is_given.then(|| FIXED_ADDRESSES.into()));
    notes.extend(has_moved.then(|| MAP_MOVES.into()));
    rounds(Brief { call: &call, syntax, notes: &notes }, &grounds, &mut front, work).await;
    let keeps_some = !call.kept.is_empty();
    if keeps_some {
        call.saved = std::mem::take(&mut call.kept);
        rounds(Brief { call: &call, syntax, notes: &notes }, &grounds, &mut front, work / 3).await;
    }
    if front.is_empty() && keeps_some {
        call.saved.clear();
        notes.push(CHANGES_MORE.into());
        rounds(Brief { call: &call, syntax, notes: &notes }, &grounds, &mut front, work).await;
    }
    if front.prove_all().await {
        Ok(())
    } else {
        Err(failure(&call, &scene, &request, front.trouble).into())
    }
}

async fn rounds(brief: Brief<'_>, grounds: &[Rc<Ground>], front: &mut Front, work: u64) {
    // The scene's own layout gets half of the work, since the others are simpler.
    let others = grounds.len() as u64 - 1;
    let percent = |turn: u64| {
        if turn == 0 {
            0
        } else {
            100 - (50 * (others + 1 - turn)).checked_div(others).unwrap_or(0)
        }
    };
    for (ground, turn) in grounds.iter().zip(0..) {
        let [from, to] = [turn, turn + 1].map(percent);
        let percents = [from, to].map(|percent| percent * SEARCHED / 100);
        if let Err(why) = Round::run(brief, ground, front, work * (to - from) / 100, percents).await
        {
            front.trouble.get_or_insert(why.into());
        }
    }
}

fn failure(call: &Call, scene: &Scene, request: &Request, trouble: Option<Problem>) -> String {
    let is_wide = call.arguments.iter().flatten().any(|place| place.bits() > 8);
    for (at, (output, place)) in call.results.iter().enumerate() {
        if let Some((other, _)) = call.results[..at].iter().find(|other| other.1.overlaps(place)) {
            return format!("{} and {} cannot both be in one place.", other.name(), output.name());
        }
    }
    match (request.bytes, request.code_at, trouble) {
        (None, ..) if is_wide && scene.geometry.edges != Edges::Refuse => {
            "No routine was found. For these edges, the search \
             needs arguments of one byte."
                .into()
        }
        (.., Some(Problem { errors, message, .. })) => match errors.first() {
            Some(error) => format!(
                "The routines that were found do not assemble with these names: {}.",
                error.message
            ),
            None => message,
        },
        (Some(bytes), ..) => {
            format!("No routine of at most {bytes} bytes was found. Allow more bytes.")
        }
        (_, Some(at), _) => {
            format!("No routine has room at ${at:04X}, beside the map and the variables.")
        }
        _ => "No routine was found for these places. Try other registers.".into(),
    }
}
