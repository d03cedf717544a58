#include "src/store/packed_session.h"

#include "src/store/activity_rows.h"
#include "src/store/annotation_rows.h"
#include "src/store/capture_rows.h"
#include "src/store/figure_rows.h"
#include "src/store/screenshot_rows.h"
#include "src/store/session_rows.h"
#include "src/store/video_rows.h"

namespace framelens::store {

PackedSession::PackedSession(const NewSession& source, const Task& task) : m_source(source) {
    const Session& session = source.content.session;
    if (session.capture) {
        m_capture = packCapture(*session.capture, task);
    }
    if (session.activity) {
        m_activity = packActivity(*session.activity);
    }
    if (session.video) {
        m_video = *session.video;
        if (source.analysis) {
            m_video->index = source.analysis->index;
            m_folding = packFolding(source.analysis->folding);
            m_trace = packTrace(source.analysis->trace);
        }
        m_index = packIndex(m_video->index);
    }
}

SessionId PackedSession::insert(Connection& db, const Task& task) const {
    const Session& session = m_source.content.session;
    const SessionId id = insertSession(db, session, m_source.fingerprint);
    writeAnnotations(db, id, session.annotations);
    writeView(db, id, session.view);
    writeFigures(db, id, m_source.figures);
    if (session.capture) {
        insertCapture(db, id, *session.capture, m_capture, task);
    }
    if (session.activity) {
        insertActivity(db, id, *session.activity, m_activity);
    }
    if (m_video) {
        writeVideo(db, id, *m_video, m_index);
    }
    if (m_video && m_source.analysis) {
        writeFolding(db, id, m_source.analysis->folding, m_folding);
        writeThumbnails(db, id, m_source.analysis->thumbnails);
        writeTrace(db, id, m_trace);
    }
    insertScreenshots(db, id, m_source.content, task);
    return id;
}

} // namespace framelens::store
