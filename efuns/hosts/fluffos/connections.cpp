// The module sits between FluffOS and its libtelnet: there it sees input after decoding and text
// before compression, whatever prompt, editor or efun is involved, and on every transport.
// CMakeLists.txt says how the functions at the end of this file come to replace the driver's.
#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <sys/socket.h>

#include <algorithm>
#include <cstdarg>
#include <unordered_map>

#include "adapter.h"
#include "base/package_api.h"
#include "net/transport.h"
#include "net/ws_telnet.h"
#include "thirdparty/libtelnet/libtelnet.h"
#include "values.h"

extern "C" {
decltype(telnet_init) unhooked_telnet_init;
decltype(telnet_free) unhooked_telnet_free;
decltype(telnet_send_text) unhooked_telnet_send_text;
decltype(telnet_subnegotiation) unhooked_telnet_subnegotiation;
decltype(telnet_begin_sb) unhooked_telnet_begin_sb;
decltype(telnet_send) unhooked_telnet_send;
decltype(telnet_zmp_arg) unhooked_telnet_zmp_arg;
decltype(telnet_iac) unhooked_telnet_iac;
}
decltype(user_del) unhooked_user_del;

namespace bsx::fluffos {
namespace {

// When one send deflates to over 1,024 bytes, libtelnet can leave its end in zlib until the next.
constexpr std::size_t compressible_at_once = 1000;

telnet_event_handler_t drivers_handler = nullptr;
std::unordered_map<const telnet_t*, efuns::Link*> links;
// The connection whose subnegotiation is being dropped. The driver sends each in one go.
const telnet_t* muted = nullptr;

efuns::Module& module() { return Adapter::instance().module(); }

void give_to_driver(interactive_t* user, std::string_view input) {
  telnet_event_t event{.data = {TELNET_EV_DATA, input.data(), input.size()}};
  if (!input.empty()) drivers_handler(user->telnet, &event, user);
}

void on_telnet_event(telnet_t* telnet, telnet_event_t* event, void* data) {
  if (event->type != TELNET_EV_DATA) return drivers_handler(telnet, event, data);
  auto* user = static_cast<interactive_t*>(data);
  give_to_driver(user, module().on_input(handle(user), {event->data.buffer, event->data.size}));
}

// These options carry the mudlib's strings, in which a BSX client would find commands.
bool must_drop(const telnet_t* telnet, unsigned char option) {
  constexpr unsigned char with_text[] = {TELNET_TELOPT_GMCP, TELNET_TELOPT_MSDP, TELNET_TELOPT_MSP,
                                         TELNET_TELOPT_MSSP, TELNET_TELOPT_ZMP};
  return std::ranges::count(with_text, option) > 0 && module().is_guarded(links[telnet]);
}

bool is_closing(const interactive_t* user) { return (user->iflags & (NET_DEAD | CLOSING)) != 0; }

// Whether libtelnet would hand on these very bytes, which it finds out one byte at a time.
bool needs_no_encoding(const interactive_t* user, std::string_view bytes) {
  return !(user->iflags & USING_COMPRESS) &&
         bytes.find(static_cast<char>(TELNET_IAC)) == bytes.npos;
}

void send_encoded(interactive_t* user, std::string_view bytes) {
  for (std::size_t at = 0; at < bytes.size(); at += compressible_at_once)
    unhooked_telnet_send(user->telnet, &bytes[at],
                         std::min(compressible_at_once, bytes.size() - at));
}

}  // namespace

efuns::Link* Adapter::link_of(Object* player) { return handle(native(player)->interactive); }

// Until connect() has returned a player, the driver names the master as the connection's owner.
efuns::Object* Adapter::player_of(Link* link) {
  interactive_t* user = native(link);
  return IP_VALID(user, user->ob) ? handle(user->ob) : nullptr;
}

bool Adapter::can_guard(Link* link) { return native(link)->telnet != nullptr; }

void Adapter::write(Link* link, std::string_view bytes) {
  interactive_t* user = native(link);
  if (!user->telnet || is_closing(user)) return;
  if (!needs_no_encoding(user, bytes)) return send_encoded(user, bytes);
  // The driver's buffer costs two epoll_ctl() beside the write. That pays only if text shares it.
  if (!lpc_is_running() && user->ev_buffer && !user->ssl && unsent(link) == 0) {
    const ssize_t sent = send(user->fd, bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
    if (sent > 0) bytes.remove_prefix(sent);
  }
  if (!bytes.empty()) user->transport->write(bytes.data(), bytes.size());
}

std::size_t Adapter::unsent(Link* link) {
  const interactive_t* user = native(link);
  if (user->ev_buffer) return evbuffer_get_length(bufferevent_get_output(user->ev_buffer));
  if (!user->lws || !user->telnet) return 0;
  return evbuffer_get_length(static_cast<ws_telnet_session*>(lws_wsi_user(user->lws))->buffer);
}

bool Adapter::reads_keys(Link* link) { return (native(link)->iflags & SINGLE_CHAR) != 0; }

void Adapter::release_input(Link* link, std::string_view bytes) {
  interactive_t* user = native(link);
  if (is_closing(user)) return;
  give_to_driver(user, bytes);
  if (!cmd_in_buf(user)) return;
  user->iflags |= CMD_IN_BUF;
  user->transport->schedule_command();
}

}  // namespace bsx::fluffos

using namespace bsx::fluffos;

// Every kind of connection ends here, with or without a telnet layer.
void user_del(interactive_t* user) {
  module().on_close(handle(user));
  unhooked_user_del(user);
}

telnet_t* telnet_init(const telnet_telopt_t* telopts, telnet_event_handler_t eh,
                      unsigned char flags, void* user_data) {
  drivers_handler = eh;
  telnet_t* telnet = unhooked_telnet_init(telopts, on_telnet_event, flags, user_data);
  links[telnet] = handle(static_cast<interactive_t*>(user_data));
  return telnet;
}

void telnet_free(telnet_t* telnet) {
  links.erase(telnet);
  unhooked_telnet_free(telnet);
}

void telnet_send_text(telnet_t* telnet, const char* buffer, size_t size) {
  const std::string_view text = module().on_text(links[telnet], {buffer, size});
  unhooked_telnet_send_text(telnet, text.data(), text.size());
}

void telnet_subnegotiation(telnet_t* telnet, unsigned char telopt, const char* buffer,
                           size_t size) {
  if (!must_drop(telnet, telopt)) unhooked_telnet_subnegotiation(telnet, telopt, buffer, size);
}

// The rest are for subnegotiations that the driver sends piece by piece.

void telnet_begin_sb(telnet_t* telnet, unsigned char telopt) {
  muted = must_drop(telnet, telopt) ? telnet : nullptr;
  if (telnet != muted) unhooked_telnet_begin_sb(telnet, telopt);
}

void telnet_begin_zmp(telnet_t* telnet, const char* cmd) {
  telnet_begin_sb(telnet, TELNET_TELOPT_ZMP);
  telnet_zmp_arg(telnet, cmd);
}

void telnet_zmp_arg(telnet_t* telnet, const char* arg) {
  if (telnet != muted) unhooked_telnet_zmp_arg(telnet, arg);
}

void telnet_send(telnet_t* telnet, const char* buffer, size_t size) {
  if (telnet != muted) unhooked_telnet_send(telnet, buffer, size);
}

int telnet_printf(telnet_t* telnet, const char* fmt, ...) {
  if (telnet == muted) return 0;
  va_list arguments;
  va_start(arguments, fmt);
  const int size = telnet_vprintf(telnet, fmt, arguments);
  va_end(arguments);
  return size;
}

void telnet_iac(telnet_t* telnet, unsigned char cmd) {
  if (telnet != muted) return unhooked_telnet_iac(telnet, cmd);
  if (cmd == TELNET_SE) muted = nullptr;
}
