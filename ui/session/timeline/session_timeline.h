#pragma once

#include "ui/charts/timeline_view.h"

namespace framelens::ui {

class DropEditor;
class MarkerEditor;
class PictureStrip;
class Track;
class Workbench;

/// The open session's markers, pictures and drops on one ruler, for a pane to add its tracks to.
class SessionTimeline : public TimelineView {
    Q_OBJECT

public:
    PictureStrip& strip() { return *m_strip; }

protected:
    /// `title` names its picture when it is exported.
    SessionTimeline(Workbench& workbench, MarkerEditor& editor, DropEditor& drops,
                    const QString& title);

    /// The track can then be exported by itself, under the ruler.
    void addTrack(Track* track, const QString& objectName, int stretch);

    /// What can be done with the selection, and with the chart under the pointer.
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    MarkerEditor& m_editor;
    PictureStrip* m_strip;
};

} // namespace framelens::ui
