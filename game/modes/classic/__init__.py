"""Whole deals: attempts, which are saved and counted, and practice, which is not."""

from game.modes import ModeSpec
from game.ui import routes

SPEC = ModeSpec(
    open="opening:open_mode",
    tiles="tile:tiles",
    resume="opening:resume",
    stakes="attempts:stakes",
    routes={
        routes.OpenDeal: "opening:open_deal",
        routes.OpenGame: "opening:open_game",
        routes.NewDeal: "new_deal:open_new_deal",
        routes.DealByNumber: "new_deal:NumberDialog",
        routes.UnderWay: "under_way:open_list",
    },
)
