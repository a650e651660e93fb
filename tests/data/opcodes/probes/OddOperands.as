package {
    public class OddOperands {
        public function remainderByZero():Number { return 7 % 0; }
        public function fractionByZero():Number { return 2.5 % 0; }
        public function steppedElement(v:Vector.<int>, i:int):Number { return v[i]++ * 2; }
        public function negatedElement(v:Vector.<int>, i:int):Number { return -(v[i]--); }
    }
}
