-- Shows the listing of the function at the cursor, in a read-only split beside the source.
local M = {}

local FILETYPE = "opscope-listing"

local function listing_window_beside(source_window)
  for _, window in ipairs(vim.api.nvim_tabpage_list_wins(vim.api.nvim_win_get_tabpage(source_window))) do
    if vim.bo[vim.api.nvim_win_get_buf(window)].filetype == FILETYPE then
      return window
    end
  end

  local buffer = vim.api.nvim_create_buf(false, true)
  local window = vim.api.nvim_open_win(buffer, false, { split = "right", win = source_window, style = "minimal" })
  vim.wo[window][0].wrap = false
  vim.bo[buffer].bufhidden = "wipe"
  vim.keymap.set("n", "q", "<Cmd>quit<CR>", { buffer = buffer, desc = "Close the listing" })
  vim.bo[buffer].filetype = FILETYPE
  return window
end

local function show(listing, source_window)
  local window = listing_window_beside(source_window)
  local buffer = vim.api.nvim_win_get_buf(window)
  vim.bo[buffer].modifiable = true
  vim.api.nvim_buf_set_lines(buffer, 0, -1, true, vim.split(listing.text, "\n", { trimempty = true }))
  vim.bo[buffer].modifiable = false
  -- The title goes in the window bar: as a buffer's name it would have to be unique across tab pages.
  vim.wo[window][0].winbar = listing.title:gsub("%%", "%%%%")
  vim.api.nvim_win_set_cursor(window, { 1, 0 })
end

function M.current_function()
  local client = vim.lsp.get_clients({ bufnr = 0, name = "opscope" })[1]
  if not client then
    vim.notify("opscope is not attached to this buffer. See :checkhealth opscope.", vim.log.levels.WARN)
    return
  end

  local source_window = vim.api.nvim_get_current_win()
  local cursor = vim.lsp.util.make_position_params(source_window, client.offset_encoding)
  client:request("opscope/explain", cursor, function(failure, listing)
    if failure then
      vim.notify("opscope: " .. failure.message, vim.log.levels.ERROR)
    elseif not listing then
      vim.notify("There is no function at the cursor.")
    elseif vim.api.nvim_win_is_valid(source_window) then
      show(listing, source_window)
    end
  end, vim.api.nvim_get_current_buf())
end

return M
