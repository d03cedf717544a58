#pragma once

#include "ui/widgets/card.h"

class QProgressBar;
class QPushButton;

namespace framelens::ui {

class Label;
class VideoAnalyser;

/// How the open video's analysis is going, with a way to stop or restart it. Hidden once it is
/// done.
class AnalysisCard : public Card {
    Q_OBJECT

public:
    explicit AnalysisCard(VideoAnalyser& analyser);

private:
    void refresh();

    VideoAnalyser& m_analyser;
    Label* m_title;
    Label* m_note;
    QProgressBar* m_progress;
    QPushButton* m_cancel;
    QPushButton* m_analyse;
};

} // namespace framelens::ui
