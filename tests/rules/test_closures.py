from tests.support.findings import check

ONLY = ["closure-in-loop"]


def test_actionscript():
    check(
        """
        function bind(buttons:Array, label:String):void {
            for each (var button:Object in buttons) {
                var id:int = button.id;
                button.click = function ():void { trace(label, id, id, button); };
                //                                             ^^ closure-in-loop: takes it as a parameter
                //                                                     ^^^^^^ closure-in-loop
                function show():void { trace(id); }
                show();
                buttons.forEach(function (...rest):void { trace(id); });
            }
        }
        """,
        ONLY,
    )


def test_javascript_at_the_top_level_and_through_an_inner_function():
    check(
        """
        //- a.js
        for (var i = 0, count = 3; i < count; i++) {
            later(() => i + count);
            //          ^ closure-in-loop: `let`
            list.forEach(() => later(() => i));
            //                             ^ closure-in-loop
        }
        """,
        ONLY,
    )


def test_what_each_turn_has_for_itself_or_uses_at_once_is_fine():
    check(
        """
        //- a.js
        function run(list) {
            var total = 0;
            for (let i = 0; i < 3; i++) later(() => total += i);
            for (var k in list) (function (key) { later(() => key); use(k); }).call(this, k);
            later(() => k);
        }
        """,
        ONLY,
    )
