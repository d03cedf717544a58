#pragma once

#include <QTableWidget>

namespace framelens::app {
struct Ranking;
}

namespace framelens::ui {

/// A row for each app, version and scene: its rank, its score, and the five parts of that.
class RankingTable : public QTableWidget {
public:
    enum Column { Rank, App, Scene, Runs, Score, FirstPart };

    RankingTable();

    void setRanking(const app::Ranking& ranking);
};

} // namespace framelens::ui
