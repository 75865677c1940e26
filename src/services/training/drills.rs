//! Practice at the lines that somebody is learning.

use super::Training;
use crate::game::GameId;
use crate::player::PlayerId;
use crate::services::ServiceError;
use crate::training::Drill;

impl Training {
    /// The first to be due comes first.
    pub async fn drills(&self, player: PlayerId) -> Result<Vec<Drill>, ServiceError> {
        Ok(self.store.drills(player).await?)
    }

    pub async fn add_drill(&self, player: PlayerId, drill: &Drill) -> Result<(), ServiceError> {
        self.space.room_for_extras().await?;
        let has_room = self.store.add_drill(player, drill, self.runtime.clock.now().wall).await?;
        if has_room { Ok(()) } else { Err(ServiceError::TooManyLines(Drill::LIMIT)) }
    }

    pub async fn remove_drill(&self, player: PlayerId, id: GameId) -> Result<(), ServiceError> {
        Ok(self.store.remove_drill(player, id).await?)
    }

    /// Sets the day on which a line comes back. Only the first slip or run while it is due counts.
    pub async fn note_drill(
        &self,
        player: PlayerId,
        drill: &Drill,
        is_right: bool,
    ) -> Result<(), ServiceError> {
        let now = self.runtime.clock.now().wall;
        if drill.due_day <= now.day() {
            let next = drill.clone().answered(is_right, now.day());
            self.store.reschedule_drill(player, drill, &next, now).await?;
        }
        Ok(())
    }
}
