//# allFunctionsCalledOnLoad
import{jn as e,ka as t,ti as n}from"./shared-B1HBh16B.js";function r(){return n(e,{title:t(`missing-title`),children:t(`missing-text`)})}export{r as Page};