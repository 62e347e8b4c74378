#pragma once

#include "io/helper/channel.h"

#include <memory>
#include <stop_token>

namespace sfumato {

class HelperProcess;

/// One file's decoding or encoding in the program sfumato-codec, which does nothing else meanwhile.
///
/// Several codecs cannot be interrupted and print to standard error, and libvips pools the complaints of all threads.
/// A process can be killed, is silenced, and has only its own complaints.
class CodecJob {
public:
    /// Takes an idle helper or starts one, and sends it `request`.
    CodecJob(CodecMessage::Kind kind, const QByteArray& request);
    Q_DISABLE_COPY_MOVE(CodecJob)
    /// Kills the helper, unless the job has got as far as Done.
    ~CodecJob();

    // These throw Cancelled as soon as a stop is asked for, and an Error if the helper fails or dies.
    void send(QByteArrayView data, const std::stop_token& stop, CodecMessage::Kind kind = CodecMessage::Kind::Data);
    CodecMessage receive(const std::stop_token& stop);

    /// Ends a job that is waiting for its caller, and frees the helper. It never waits.
    void leave() noexcept;

private:
    std::unique_ptr<HelperProcess> m_helper;
};

} // namespace sfumato
