//! Passes the champion's role on. Its former holders lose it only once somebody else has it.

use tracing::warn;

use super::{App, outbound::Failure, roles};
use crate::{
    audience::Outgoing,
    game::{BoardLine, ChannelId, Crowning, PlayerId, RoleId, RoleObjection, ServerId},
    service::runtime::front_end::{Fault, JobError},
    text::{Language, say},
};

/// Gives the role to the best players of `season` who are still in the server, and has the outcome posted in `channel`.
/// A temporary failure is returned, and all of this is then safe to run again.
pub async fn pass_on(
    app: &App,
    server: ServerId,
    job: &Outgoing,
    season: i64,
    role: RoleId,
    channel: ChannelId,
) -> Result<(), JobError> {
    let (language, leaders) =
        (Language::of(job.style.language.as_deref()), app.service.leaders_of(server, season).await?);
    let mut crowning = Crowning {
        season,
        role,
        crowned: Vec::new(),
        passed_over: Vec::new(),
        objection: None,
        unreturned: Vec::new(),
    };
    crowning.objection = match give(app, server, language, &leaders, &mut crowning).await {
        Ok(objection) => objection,
        Err(failure) if failure.is_temporary() => return Err(Fault::from(failure).into()),
        Err(failure) => Some(failure.objection_to_role()),
    };
    crowning
        .objection
        .inspect(|objection| warn!("could not give the champion's role in server {server}: {objection:?}"));
    if !crowning.crowned.is_empty() {
        for former in app.service.champions(server).await? {
            if former.role_id != role || crowning.crowned.iter().all(|player| player.id != former.player_id) {
                let refusal = take(app, server, language, former.player_id, former.role_id)
                    .await
                    .map_err(Fault::from)?;
                crowning.unreturned.extend(refusal.map(|_| (former.player_id, former.role_id)));
                crowning.objection = crowning.objection.or(refusal);
            }
        }
    }
    Ok(app.service.note_crowning(server, channel, job, &crowning).await?)
}

/// Goes down the ranks until one has a player who is still in the server, and notes in `crowning` who got the role.
async fn give(
    app: &App,
    server: ServerId,
    language: Language,
    leaders: &[BoardLine],
    crowning: &mut Crowning,
) -> Result<Option<RoleObjection>, Failure> {
    if let Some(objection) = roles::objection_now(app, server, crowning.role).await? {
        return Ok(Some(objection));
    }
    let reason = say!(language, "crown-reason-given", season = crowning.season);
    for tied in leaders.chunk_by(|a, b| a.rank == b.rank) {
        for BoardLine { player, .. } in tied {
            match app.rest.set_role(server, player.id, crowning.role, true, &reason).await {
                Ok(()) => crowning.crowned.push(player.clone()),
                Err(failure) if failure.is_unknown_member() => crowning.passed_over.push(player.clone()),
                Err(failure) => return Err(failure),
            }
        }
        if !crowning.crowned.is_empty() {
            break;
        }
    }
    Ok(None)
}

/// Takes the role from a former champion. Returns Discord's objection if they still have it, and fails only if it is
/// worth trying again.
pub async fn take(
    app: &App,
    server: ServerId,
    language: Language,
    player: PlayerId,
    role: RoleId,
) -> Result<Option<RoleObjection>, Failure> {
    match app.rest.set_role(server, player, role, false, &say!(language, "crown-reason-taken")).await {
        Err(failure) if failure.is_temporary() => Err(failure),
        Err(failure)
            if !failure.is_unknown_member() && failure.objection_to_role() != RoleObjection::Gone =>
        {
            failure.log("take the champion's role back");
            Ok(Some(failure.objection_to_role()))
        }
        _ => Ok(None),
    }
}

/// Gives the role as version 0.4 and older queued it, for one player and with nothing posted.
pub async fn give_unannounced(
    app: &App,
    server: ServerId,
    player: PlayerId,
    role: RoleId,
) -> Result<(), Failure> {
    match roles::objection_now(app, server, role).await? {
        Some(_) => Ok(()),
        None => {
            app.rest
                .set_role(server, player, role, true, &say!(Language::of(None), "crown-reason-earlier"))
                .await
        }
    }
}
