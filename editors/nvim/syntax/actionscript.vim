" Highlighting for ActionScript 3. Where two items start at one place, the later one wins.
if exists('b:current_syntax')
  finish
endif

syntax iskeyword @,48-57,_,$,192-255

syntax keyword actionscriptConditional if else switch
syntax keyword actionscriptRepeat do while
syntax keyword actionscriptStatement break continue return with
syntax keyword actionscriptLabel case default
syntax keyword actionscriptException try catch finally throw
syntax keyword actionscriptOperator as delete in instanceof is new typeof
syntax keyword actionscriptInclude import package
syntax keyword actionscriptStructure class interface extends implements
syntax keyword actionscriptKeyword var const use
syntax keyword actionscriptModifier public private protected internal
syntax keyword actionscriptSelf this super arguments
syntax keyword actionscriptBoolean true false
syntax keyword actionscriptConstant null undefined NaN Infinity
syntax keyword actionscriptType int uint void

" These words are ordinary names in other places.
syntax match actionscriptRepeat /\<for\>\%(\s\+each\>\)\=/
syntax match actionscriptInclude /\<include\ze\s*["']/
syntax match actionscriptKeyword /\<namespace\ze\s\+\h/
syntax match actionscriptModifier /\.\@1<!\<\%(dynamic\|final\|native\|override\|static\)\ze\%(\s\+\h\|\s*$\)/

syntax keyword actionscriptKeyword function nextgroup=actionscriptAccessor,actionscriptFunction skipwhite
syntax match actionscriptFunction /\k\+/ contained
syntax match actionscriptAccessor /[gs]et\ze\s\+\k/ contained nextgroup=actionscriptFunction skipwhite

" Guesses from naming conventions, which the server's semantic tokens then correct.
syntax match actionscriptType /\<\u\k*/
syntax match actionscriptConstant /\<\%(XML\>\)\@!\u[A-Z0-9_]\+\>/
syntax match actionscriptType /\%(:\s*\|<\)\@8<=\*/
syntax match actionscriptDefine /\<\u[A-Z0-9_]*::\k\+/
syntax match actionscriptXmlAttribute /@\%(\k\+\|\*\)/

syntax match actionscriptNumber /\<0[xX]\x\+\>\|\%(\<\d\+\%(\.\d*\)\=\|\.\d\+\)\%([eE][+-]\=\d\+\)\=/
syntax match actionscriptEscape /\\\%(x\x\{2}\|u\x\{4}\|.\)/ contained
syntax region actionscriptString start=/\z(["']\)/ skip=/\\$/ end=/\z1\|$/ contains=actionscriptEscape

" Unlike an array, metadata is followed by a declaration, more metadata or the end of the line.
syntax region actionscriptMetadata
      \ start=/\%(^\s*\|]\s*\)\@80<=\[\u\w*\ze\%(\%((.*)\)\=]\s*\%($\|\/[/*]\|\[\u\|\l\)\|(\%(\s*\w\+\s*=[^()]*\)\=$\)/
      \ end=/]/ contains=actionscriptString,actionscriptNumber,actionscriptBoolean

" A slash divides, and `<` compares, unless it stands where an operand is due.
let s:operand_is_due = '\%(\%(^\|[=(,:[!&|?{;]\|+\@1<!+\|\<return\|\<case\|\<in\)\s*\)\@80<='
" With \%#=1 the older engine runs this pattern, many times faster than the default one.
execute 'syntax match actionscriptRegex "\%#=1' .. s:operand_is_due
      \ .. '\%(\%(^\s*\)\@80<=/\s\)\@!/[/*]\@!\%(\\.\|\[\%(\\.\|[^]\\]\)*]\|[^/\\[]\)\+/[gimsx]*"'

" An element holds its nested elements, so the literal ends with the tag that closes the outermost one.
let s:element = ' end="/>\|</[^>]*>" contains=actionscriptXmlAttributeName,actionscriptXmlValue,'
      \ .. 'actionscriptXmlExpression,actionscriptXmlContent'
execute 'syntax region actionscriptXmlLiteral matchgroup=actionscriptXmlTag start="' .. s:operand_is_due
      \ .. '<\%(\ze[>{]\|\h[[:alnum:]_.:-]*\ze\%(\s*\%(/\=>\|{\|$\)\|\s\+[[:alnum:]_.:-]\+\s*=\)\)"' .. s:element
execute 'syntax region actionscriptXmlElement contained matchgroup=actionscriptXmlTag'
      \ .. ' start="<[/!?]\@![[:alnum:]_.:-]*"' .. s:element
syntax match actionscriptXmlAttributeName /\h[[:alnum:]_.:-]*/ contained
syntax region actionscriptXmlValue start=/\z(["']\)/ end=/\z1/ contained
syntax region actionscriptXmlContent matchgroup=actionscriptXmlTag start=/>/ end=/\ze<\// contained
      \ contains=actionscriptXmlElement,actionscriptXmlExpression,actionscriptXmlComment,actionscriptXmlData
syntax region actionscriptXmlComment start=/<!--/ end=/-->/ contained
syntax region actionscriptXmlData start=/<!\[CDATA\[/ end=/]]>/
syntax region actionscriptXmlExpression matchgroup=actionscriptXmlBrace start=/{/ end=/}/ contained contains=TOP
unlet s:operand_is_due s:element

syntax keyword actionscriptTodo TODO FIXME XXX contained
syntax match actionscriptDocTag /\w\@1<!@\a\+/ contained
syntax match actionscriptComment "//.*" contains=actionscriptTodo,@Spell
syntax region actionscriptComment start="/\*" end="\*/" contains=actionscriptTodo,@Spell
syntax region actionscriptDoc start="/\*\*/\@!" end="\*/" contains=actionscriptDocTag,actionscriptTodo,@Spell

" Long enough for the comments and XML literals of ordinary code.
syntax sync minlines=300

highlight default link actionscriptAccessor Keyword
highlight default link actionscriptBoolean Boolean
highlight default link actionscriptComment Comment
highlight default link actionscriptConditional Conditional
highlight default link actionscriptConstant Constant
highlight default link actionscriptDefine PreCondit
highlight default link actionscriptDoc Comment
highlight default link actionscriptDocTag SpecialComment
highlight default link actionscriptEscape SpecialChar
highlight default link actionscriptException Exception
highlight default link actionscriptFunction Function
highlight default link actionscriptInclude Include
highlight default link actionscriptKeyword Keyword
highlight default link actionscriptLabel Label
highlight default link actionscriptMetadata PreProc
highlight default link actionscriptModifier StorageClass
highlight default link actionscriptNumber Number
highlight default link actionscriptOperator Keyword
highlight default link actionscriptRegex String
highlight default link actionscriptRepeat Repeat
highlight default link actionscriptSelf Special
highlight default link actionscriptStatement Statement
highlight default link actionscriptString String
highlight default link actionscriptStructure Structure
highlight default link actionscriptTodo Todo
highlight default link actionscriptType Type
highlight default link actionscriptXmlAttribute Identifier
highlight default link actionscriptXmlAttributeName Identifier
highlight default link actionscriptXmlBrace Delimiter
highlight default link actionscriptXmlComment Comment
highlight default link actionscriptXmlContent String
highlight default link actionscriptXmlData String
highlight default link actionscriptXmlTag Tag
highlight default link actionscriptXmlValue String

let b:current_syntax = 'actionscript'
