-- What a user does in Neovim, for the tests' scripts.
local editor = {}

local PATIENCE_MS = 60000

function editor.wait_for(description, find)
  local found
  local function is_found()
    found = find()
    return found
  end
  assert(vim.wait(PATIENCE_MS, is_found, 50), "timed out waiting for " .. description)
  return found
end

function editor.open(name)
  vim.cmd.edit(name)
  editor.wait_for("the server", function()
    return vim.lsp.get_clients({ bufnr = 0, name = "opscope" })[1]
  end)
end

--- Puts the cursor where `|` stands in a piece of the buffer's text.
function editor.go_to(marked)
  assert(vim.fn.search("\\V" .. marked:gsub("|", "\\zs"), "cw") > 0, "no such text: " .. marked)
end

function editor.text_in(window)
  return table.concat(vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(window), 0, -1, true), "\n")
end

--- Each error's code and the text that it underlines.
function editor.errors()
  return vim.tbl_map(function(error)
    local text = vim.api.nvim_buf_get_text(0, error.lnum, error.col, error.end_lnum, error.end_col, {})
    return { error.code, table.concat(text, "\n") }
  end, vim.diagnostic.get(0, { severity = vim.diagnostic.severity.ERROR }))
end

function editor.other_window()
  return editor.wait_for("a second window", function()
    return vim.iter(vim.api.nvim_list_wins()):find(function(window)
      return window ~= vim.api.nvim_get_current_win()
    end)
  end)
end

--- Presses K and reads the floating window.
function editor.hover()
  vim.cmd.normal("K")
  local window = editor.other_window()
  local text = editor.text_in(window)
  vim.api.nvim_win_close(window, true)
  return text
end

--- The labels that the client is offered at the cursor.
function editor.completions()
  local client = vim.lsp.get_clients({ bufnr = 0, name = "opscope" })[1]
  local cursor = vim.lsp.util.make_position_params(0, client.offset_encoding)
  local reply = assert(client:request_sync("textDocument/completion", cursor, PATIENCE_MS, 0))
  assert(not reply.err, vim.inspect(reply.err))
  local result = reply.result or {}
  return vim.tbl_map(function(item)
    return item.label
  end, result.items or result)
end

--- Runs a command and returns the first message that follows.
function editor.message_after(command)
  local message
  vim.notify = function(text)
    message = message or text
  end
  vim.cmd(command)
  return editor.wait_for("a message", function()
    return message
  end)
end

function editor.health()
  vim.cmd.checkhealth("opscope")
  return editor.wait_for("the report", function()
    return vim.bo.filetype == "checkhealth" and editor.text_in(0)
  end)
end

return editor
